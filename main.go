// Command mouche serves the app, or exports it as a static site.
package main

import (
	"context"
	"embed"
	"errors"
	"flag"
	"fmt"
	"log"
	"net"
	"net/netip"
	"net/url"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/mouche/mouche/web"
	"github.com/mouche/mouche/web/bundle"
	"github.com/mouche/mouche/web/relay"
)

// source lets a program from go run or go install compile the browser's half of the app.
//
//go:embed go.mod go.sum app rules static
var source embed.FS

const usage = `Mouche gives the exact odds of a ranged attack, rolls it and draws where it lands.

Usage:
  mouche [flags]       serve the app
  mouche export DIR    write it as a static site

Flags:
`

func main() {
	log.SetFlags(0)
	address := "127.0.0.1:8080"
	if port := os.Getenv("PORT"); port != "" {
		address = ":" + port
	}
	flag.StringVar(&address, "addr", address, "`HOST:PORT` to listen on; setting PORT makes the default :$PORT")
	public := flag.String("url", "", "public `address` behind a proxy, such as https://example.org/mouche/")
	live := flag.Bool("live", true, "relay live tables")
	limits := relay.DefaultLimits
	flag.IntVar(&limits.Tables, "tables", limits.Tables, "most live tables at once")
	flag.IntVar(&limits.PerAddress, "per-address", limits.PerAddress, "most live connections from one address")
	version := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		_, _ = fmt.Fprint(flag.CommandLine.Output(), usage)
		flag.PrintDefaults()
	}
	flag.Parse()

	var err error
	switch {
	case *version:
		info, _ := debug.ReadBuildInfo() // a module always has it
		fmt.Println("mouche", info.Main.Version)
	case flag.NArg() == 0:
		if os.Getenv("GOMEMLIMIT") == "" {
			debug.SetMemoryLimit(limits.Memory()) // or garbage would double what the sockets hold
		}
		options := web.Options{Public: *public}
		if *live {
			options.Relay = relay.New(limits, hostOf(*public))
		}
		err = serve(address, options)
	case flag.NArg() == 2 && flag.Arg(0) == "export" && !strings.HasPrefix(flag.Arg(1), "-"):
		err = export(flag.Arg(1))
	default:
		flag.Usage()
		os.Exit(2)
	}
	if err != nil {
		log.Fatal("mouche: ", err)
	}
}

func load(quality bundle.Quality, packed bool) (*bundle.Bundle, error) {
	engine, err := bundle.Engine(source, quality)
	if err != nil {
		return nil, err
	}
	return bundle.New(source, engine, packed)
}

// hostOf returns the host of an address. One that is wrong has none, and web.Handler says so.
func hostOf(address string) string {
	if parsed, err := url.Parse(address); err == nil {
		return parsed.Host
	}
	return ""
}

func serve(address string, options web.Options) error {
	listener, err := net.Listen("tcp", address)
	const inUseOnWindows = syscall.Errno(10048) // WSAEADDRINUSE, which package syscall does not name
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows) {
		return fmt.Errorf("%s is already in use: stop the program that holds it, or choose another port with -addr", address)
	} else if err != nil {
		return err
	}
	b, err := load(bundle.Quick, false)
	if err != nil {
		return err
	}
	options.Listening, _ = netip.ParseAddrPort(listener.Addr().String()) // a TCP address always is one
	handler, err := web.Handler(b, options)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	fmt.Printf("Mouche is at http://%s/\n", strings.Replace(listener.Addr().String(), "[::]", "localhost", 1))
	return web.Serve(ctx, listener, handler)
}

func export(dir string) error {
	b, err := load(bundle.Best, true)
	if err == nil {
		err = web.Export(b, dir)
	}
	if err == nil {
		fmt.Println("Wrote the site to", dir)
	}
	return err
}
