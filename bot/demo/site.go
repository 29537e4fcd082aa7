package demo

import (
	"context"
	"embed"
	"html/template"
	"log/slog"
	"net/http"
	"strings"
)

var (
	//go:embed static
	staticFiles embed.FS
	//go:embed templates
	templateFiles embed.FS

	templates = template.Must(template.ParseFS(templateFiles, "templates/*.html"))
)

// site serves a club over HTTP.
type site struct {
	club   *club
	logger *slog.Logger
}

func (s site) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.showPage)
	mux.HandleFunc("GET /events", s.streamUpdates)
	mux.HandleFunc("GET /emojis/{id}", s.showEmoji)
	mux.HandleFunc("GET /attachments/{message}/{id}", s.showAttachment)
	mux.Handle("GET /static/", http.FileServerFS(staticFiles))
	mux.HandleFunc("POST /suggest", s.showSuggestions)
	mux.HandleFunc("POST /run", s.action(runCommand))
	mux.HandleFunc("POST /tap", s.action(tapButton))
	mux.HandleFunc("POST /react", s.action(toggleReaction))
	mux.HandleFunc("POST /dismiss", s.action(s.dismissMessage))
	mux.HandleFunc("POST /autoplay", s.action(s.switchAutoplay))
	return mux
}

func (s site) showPage(w http.ResponseWriter, r *http.Request) {
	v := s.club.visitorOf(r)
	s.club.attention.turnTo(v.member)
	html, err := s.renderPage(r.Context(), "page.html", v)
	s.show(w, r, html, err)
}

func (s site) renderPage(ctx context.Context, name string, v visitor) (string, error) {
	page, err := s.club.pageFor(ctx, v)
	if err != nil {
		return "", err
	}
	return render(name, page)
}

// logFailure is silent when the tab has closed or the demo is stopping.
func (s site) logFailure(ctx context.Context, err error) {
	if ctx.Err() == nil {
		s.logger.Error("could not render the demo's page", "error", err)
	}
}

func (s site) show(w http.ResponseWriter, r *http.Request, html string, err error) {
	if err != nil {
		s.logFailure(r.Context(), err)
		http.Error(w, http.StatusText(http.StatusInternalServerError), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	_, _ = w.Write([]byte(html))
}

func render[View any](name string, view View) (string, error) {
	var html strings.Builder
	err := templates.ExecuteTemplate(&html, name, view)
	return html.String(), err
}
