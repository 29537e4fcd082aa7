package demo

import (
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

// site serves a room over HTTP.
type site struct {
	room   *room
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
	return mux
}

func (s site) showPage(w http.ResponseWriter, r *http.Request) {
	show(s, w, "page.html", s.room.pageFor(s.room.visitorOf(r)))
}

func show[View any](s site, w http.ResponseWriter, name string, view View) {
	html, err := render(name, view)
	if err != nil {
		s.logger.Error("could not render the demo's page", "error", err)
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
