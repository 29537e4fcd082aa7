package discordsim

import (
	"fmt"
	"net/http"
	"strings"
)

// Route is a method and a path, spelt as in Discord's OpenAPI spec.
type Route string

// The routes served under /api/v10.
const (
	RouteGateway           Route = "GET /gateway"
	RouteGatewayBot        Route = "GET /gateway/bot"
	RouteGetBotUser        Route = "GET /users/@me"
	RouteGetApplication    Route = "GET /applications/@me"
	RouteEditApplication   Route = "PATCH /applications/@me"
	RouteListCommands      Route = "GET /applications/{application_id}/commands"
	RoutePutGlobalCommands Route = "PUT /applications/{application_id}/commands"
	RoutePutGuildCommands  Route = "PUT /applications/{application_id}/guilds/{guild_id}/commands"
	RouteListEmojis        Route = "GET /applications/{application_id}/emojis"
	RouteCreateEmoji       Route = "POST /applications/{application_id}/emojis"
	RouteCallback          Route = "POST /interactions/{interaction_id}/{interaction_token}/callback"
	RouteGetOriginal       Route = "GET /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	RouteEditOriginal      Route = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	RouteDeleteOriginal    Route = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/@original"
	RouteFollowUp          Route = "POST /webhooks/{webhook_id}/{webhook_token}"
	RouteGetFollowUp       Route = "GET /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
	RouteEditFollowUp      Route = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
	RouteDeleteFollowUp    Route = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
	RouteListMessages      Route = "GET /channels/{channel_id}/messages"
	RoutePostMessage       Route = "POST /channels/{channel_id}/messages"
	RouteEditMessage       Route = "PATCH /channels/{channel_id}/messages/{message_id}"
	RouteDeleteMessage     Route = "DELETE /channels/{channel_id}/messages/{message_id}"
	RouteStartThread       Route = "POST /channels/{channel_id}/messages/{message_id}/threads"
	RouteOpenThread        Route = "POST /channels/{channel_id}/threads"
	RouteAddReaction       Route = "PUT /channels/{channel_id}/messages/{message_id}/reactions/{emoji_name}/@me"
	RouteGetGuild          Route = "GET /guilds/{guild_id}"
	RouteListChannels      Route = "GET /guilds/{guild_id}/channels"
	RouteGetMember         Route = "GET /guilds/{guild_id}/members/{user_id}"
	RouteGiveRole          Route = "PUT /guilds/{guild_id}/members/{user_id}/roles/{role_id}"
	RouteTakeRole          Route = "DELETE /guilds/{guild_id}/members/{user_id}/roles/{role_id}"

	// RouteUnknown stands for any other request.
	RouteUnknown Route = "unknown route"
)

func (r Route) split() (method, path string) {
	method, path, _ = strings.Cut(string(r), " ")
	return method, path
}

// handler runs with the simulator locked, and changes nothing when it fails.
type handler func(*call) (reply, error)

func (s *Sim) router() http.Handler {
	mux := http.NewServeMux()
	for route, handle := range map[Route]handler{
		RouteGateway:           s.getGateway,
		RouteGatewayBot:        s.asBot(s.getGatewayBot),
		RouteGetBotUser:        s.asBot(func(*call) (reply, error) { return ok(s.bot.wire()), nil }),
		RouteGetApplication:    s.asBot(s.getApplication),
		RouteEditApplication:   s.asBot(s.editApplication),
		RouteListCommands:      s.asBot(s.listCommands),
		RoutePutGlobalCommands: s.asBot(s.putCommands),
		RoutePutGuildCommands:  s.asBot(s.putCommands),
		RouteListEmojis:        s.asBot(s.listEmojis),
		RouteCreateEmoji:       s.asBot(s.createEmoji),
		RouteCallback:          s.callback,
		RouteGetOriginal:       s.getReply,
		RouteEditOriginal:      s.editReply,
		RouteDeleteOriginal:    s.deleteReply,
		RouteFollowUp:          s.followUp,
		RouteGetFollowUp:       s.getReply,
		RouteEditFollowUp:      s.editReply,
		RouteDeleteFollowUp:    s.deleteReply,
		RouteListMessages:      s.asBot(s.listMessages),
		RoutePostMessage:       s.asBot(s.postMessage),
		RouteEditMessage:       s.asBot(s.editMessage),
		RouteDeleteMessage:     s.asBot(s.deleteMessage),
		RouteStartThread:       s.asBot(s.startThread),
		RouteOpenThread:        s.asBot(s.openThread),
		RouteAddReaction:       s.asBot(s.addOwnReaction),
		RouteGetGuild:          s.asBot(s.getGuild),
		RouteListChannels:      s.asBot(s.listChannels),
		RouteGetMember:         s.asBot(s.getMember),
		RouteGiveRole:          s.asBot(s.changeRole),
		RouteTakeRole:          s.asBot(s.changeRole),
	} {
		method, path := route.split()
		mux.Handle(method+" /api/v10"+path, s.serve(route, handle))
	}
	mux.HandleFunc("GET /{$}", s.serveGateway)
	mux.Handle("/", s.serve(RouteUnknown, func(r *call) (reply, error) {
		return reply{}, fmt.Errorf("%w: %s %s", errUnknownRoute, r.Method, r.URL.Path)
	}))
	return mux
}

func (s *Sim) asBot(next handler) handler {
	return func(r *call) (reply, error) {
		if r.Header.Get("Authorization") != "Bot "+s.token {
			return reply{}, errUnauthorized
		}
		if id := r.id("application_id"); id != "" && id != s.bot.ID {
			return reply{}, errUnknownApplication
		}
		return next(r)
	}
}
