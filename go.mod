module github.com/mouche/mouche

go 1.26.0

require github.com/maxence-charriere/go-app/v9 v9.8.0 // indirect
