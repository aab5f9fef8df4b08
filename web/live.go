package web

import (
	"encoding/json"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/mouche/mouche/app/wire"
)

// serveTables adds the live table to the site.
func (s *site) serveTables() {
	s.HandleFunc("GET /"+wire.Path, func(w http.ResponseWriter, r *http.Request) {
		text, _ := json.Marshal(s.invitation(r)) // strings always encode
		send(w, r, http.StatusOK, "application/json", text)
	})
	s.HandleFunc("GET /"+wire.Path+"/{id}", func(w http.ResponseWriter, r *http.Request) {
		s.options.Relay.Accept(w, r, r.PathValue("id"), s.client(r))
	})
}

// invitation says where players reach the server. The game master may well be
// on localhost, which leads nowhere on another device.
func (s *site) invitation(r *http.Request) wire.Invitation {
	root := s.root(r)
	host := (&url.URL{Host: r.Host}).Hostname()
	if ip, _ := netip.ParseAddr(host); s.public != nil || host != "localhost" && !ip.IsLoopback() && !ip.IsUnspecified() {
		return wire.Invitation{Root: root}
	}
	listening := s.options.Listening
	ip := listening.Addr().Unmap()
	if ip.IsUnspecified() {
		ip = networkAddress()
	}
	if !ip.IsValid() || ip.IsLoopback() {
		return wire.Invitation{Root: root, Local: true}
	}
	return wire.Invitation{Root: "http://" + netip.AddrPortFrom(ip, listening.Port()).String() + "/"}
}

// networkAddress returns this machine's IPv4 address on its network, or zero.
// Of several it prefers a home network's, since the others are often Docker's or a VPN's.
func networkAddress() (best netip.Addr) {
	addresses, _ := net.InterfaceAddrs() // a machine that cannot say has none
	for _, address := range addresses {
		prefix, err := netip.ParsePrefix(address.String())
		if ip := prefix.Addr(); err == nil && ip.Is4() && ip.IsGlobalUnicast() {
			if !best.IsValid() || ip.As4()[0] == 192 && best.As4()[0] != 192 {
				best = ip
			}
		}
	}
	return best
}

// client returns the address that a request's connections are counted under.
// Only a proxy is believed about it: one on this machine, or on a private
// network if there is a public address.
func (s *site) client(r *http.Request) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	ip := peer.Addr().Unmap()
	if ip.IsLoopback() || ip.IsPrivate() && s.public != nil {
		hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(hops[len(hops)-1])); err == nil {
			ip = forwarded.Unmap()
		}
	}
	if network, err := ip.Prefix(64); err == nil { // one IPv6 subscriber has all of it
		return network.String()
	}
	return ip.String()
}
