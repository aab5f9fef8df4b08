package bundle

import (
	"os"
	"path/filepath"
	"slices"
)

const goApp = "github.com/maxence-charriere/go-app/v9"

// serverFiles are go-app's own server. They have no build tag, so they
// would bring net/http, TLS and text/template into the browser: a fifth
// of the download.
var serverFiles = []string{"pkg/app/http.go", "pkg/app/resource.go", "pkg/app/static.go"}

// serverStandIn declares what the rest of go-app uses of serverFiles.
// Mouche writes every address as it means it, so none needs resolving.
const serverStandIn = `package app

type Handler struct{}

func isRemoteLocation(string) bool     { return false }
func isStaticResourcePath(string) bool { return false }
`

// dropGoAppServer makes the module in dir use a copy of go-app without
// its server. An overlay would be simpler, but the go command refuses
// one inside the module cache.
func dropGoAppServer(dir string) error {
	// Listing a package, unlike listing its module, downloads it.
	original, err := runGo(dir, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return err
	}
	files, err := readSource(os.DirFS(original), "go.mod", "pkg/app", "pkg/errors")
	if err != nil {
		return err
	}
	files = slices.DeleteFunc(files, func(f sourceFile) bool {
		return slices.Contains(serverFiles, f.name)
	})
	files = append(files, sourceFile{"pkg/app/standin.go", []byte(serverStandIn)})

	const copied = "go-app"
	if err := writeAll(filepath.Join(dir, copied), files); err != nil {
		return err
	}
	_, err = runGo(dir, "mod", "edit", "-replace", goApp+"=./"+copied)
	return err
}
