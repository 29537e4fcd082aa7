package demo

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"time"
)

// serve returns an error even when it stops because ctx has ended.
func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second,
		// Closing the server leaves WebSockets open, so their handlers watch ctx.
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	return fmt.Errorf("serve the demo: %w", server.Serve(listener))
}

func pageAddress(listener net.Listener) string {
	address := listener.Addr().String()
	if parsed, err := netip.ParseAddrPort(address); err == nil && parsed.Addr().IsUnspecified() {
		address = fmt.Sprint("localhost:", parsed.Port())
	}
	return "http://" + address
}
