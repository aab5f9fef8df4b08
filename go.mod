module github.com/mouche/mouche

go 1.26.0

require (
	codeberg.org/go-fonts/liberation v0.6.0
	github.com/andybalholm/brotli v1.3.0
	github.com/andybalholm/cascadia v1.3.5
	github.com/boombuler/barcode v1.1.1
	github.com/coder/websocket v1.8.15
	github.com/go-rod/rod v0.116.2
	github.com/google/go-cmp v0.7.0
	github.com/makiuchi-d/gozxing v0.1.1
	github.com/maxence-charriere/go-app/v9 v9.8.0
	github.com/tdewolff/minify/v2 v2.25.0
	golang.org/x/image v0.48.0
	golang.org/x/net v0.64.0
	golang.org/x/text v0.44.0
	golang.org/x/time v0.16.0
)

require (
	github.com/google/uuid v1.3.0 // indirect
	github.com/tdewolff/parse/v2 v2.25.0 // indirect
	github.com/ysmood/fetchup v0.2.3 // indirect
	github.com/ysmood/goob v0.4.0 // indirect
	github.com/ysmood/got v0.40.0 // indirect
	github.com/ysmood/gson v0.7.3 // indirect
	github.com/ysmood/leakless v0.9.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/xerrors v0.0.0-20200804184101-5ec99f83aff1 // indirect
)
