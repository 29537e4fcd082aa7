package demo

import (
	"net"
	"net/http"
	"net/url"
	"strings"
)

const maxRequestBytes = 16 << 10

// guard keeps other sites from using the demo through a visitor's browser.
func guard(listenAddress string, next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(http.MaxBytesHandler(next, maxRequestBytes))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isOwnHost(r, listenAddress) {
			http.Error(w, "The demo does not answer to this host name.", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		next.ServeHTTP(w, r)
	})
}

// isOwnHost stops a site whose name was made to resolve to this machine, which
// a browser would take for the same origin.
func isOwnHost(r *http.Request, listenAddress string) bool {
	host := hostOf(r.Host)
	local, known := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
	return host == "localhost" || net.ParseIP(host).IsLoopback() ||
		host == hostOf(listenAddress) || known && host == hostOf(local.String())
}

func hostOf(address string) string {
	return strings.ToLower((&url.URL{Host: address}).Hostname())
}
