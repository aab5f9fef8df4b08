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
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/mouche/mouche/web"
	"github.com/mouche/mouche/web/bundle"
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
		err = serve(address, *public)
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

func serve(address, public string) error {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is already in use: stop the program that holds it, or choose another port with -addr", address)
	} else if err != nil {
		return err
	}
	b, err := load(bundle.Quick, false)
	if err != nil {
		return err
	}
	handler, err := web.Handler(b, public)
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
