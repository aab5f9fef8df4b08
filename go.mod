module github.com/mouche/mouche

go 1.27.0

require (
	codeberg.org/go-fonts/liberation v0.6.0
	github.com/andybalholm/brotli v1.4.0
	github.com/andybalholm/cascadia v1.3.6
	github.com/boombuler/barcode v1.2.0
	github.com/coder/websocket v1.8.17
	github.com/go-rod/rod v0.116.2
	github.com/google/go-cmp v0.7.0
	github.com/makiuchi-d/gozxing v0.1.1
	github.com/maxence-charriere/go-app/v9 v9.8.0
	github.com/tdewolff/minify/v2 v2.25.2
	golang.org/x/image v0.49.0
	golang.org/x/net v0.65.0
	golang.org/x/text v0.45.0
	golang.org/x/time v0.16.0
)

require (
	github.com/google/uuid v1.6.0 // indirect
	github.com/tdewolff/parse/v2 v2.25.0 // indirect
	github.com/ysmood/fetchup v0.2.3 // indirect
	github.com/ysmood/goob v0.4.0 // indirect
	github.com/ysmood/got v0.40.0 // indirect
	github.com/ysmood/gson v0.7.3 // indirect
	github.com/ysmood/leakless v0.9.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/xerrors v0.0.0-20240903120638-7835f813f4da // indirect
)
