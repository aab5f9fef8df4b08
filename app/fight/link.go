package fight

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/game/all"
	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// LinkKey holds a fight in a link's fragment, which no server sees.
const LinkKey = "fight"

// maxUnpacked bounds what a link may inflate to. Any fight that fits in a link is far below it.
const maxUnpacked = 256 << 10

// alphabet is base64's without the underscore, which chats read as italics.
func alphabet() *base64.Encoding {
	return base64.NewEncoding("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.").WithPadding(base64.NoPadding).Strict()
}

// Fragment writes the fight without its log, for the fragment of a link. The
// version comes last: it shows a cut, and keeps a final dot from being dropped.
func (f *Fight) Fragment() string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = io.WriteString(w, (&Fight{Header: f.Header, Combatants: f.Combatants}).compact()) // a Buffer does not fail
	_ = w.Close()
	return LinkKey + "=" + alphabet().EncodeToString(packed.Bytes()) + "&v=" + strconv.Itoa(Version)
}

// ReadFragment reads the fight in a link's fragment.
func ReadFragment(games all.Games, fragment link.Form, random io.Reader) (*Fight, Fault) {
	damaged := Faulty(words.Both("Ce lien de combat est coupé ou abîmé. Demandez un nouveau lien, ou le fichier.", "This fight link is cut short or damaged. Ask for it again, or for the file."))
	version, _ := strconv.Atoi(fragment.Get("v"))
	if version > Version {
		return nil, newer()
	}
	r, err := zlib.NewReader(base64.NewDecoder(alphabet(), strings.NewReader(fragment.Get(LinkKey))))
	if err != nil || version != Version {
		return nil, damaged
	}
	text, err := io.ReadAll(io.LimitReader(r, maxUnpacked+1))
	if err != nil || len(text) > maxUnpacked {
		return nil, damaged
	}
	return ReadFile(games, string(text), random)
}
