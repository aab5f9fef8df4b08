package fight

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"strconv"
	"strings"

	"github.com/mouche/mouche/app/link"
	"github.com/mouche/mouche/app/words"
)

// LinkKey holds a fight in a link's fragment, which no server sees.
const LinkKey = "fight"

// VersionKey comes last in that fragment.
const VersionKey = "v"

// maxUnpacked bounds what a link may inflate to. Any fight that fits in a link is far below it.
const maxUnpacked = 256 << 10

// alphabet is base64's without the underscore, which chats read as italics.
func alphabet() *base64.Encoding {
	return base64.NewEncoding("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.").WithPadding(base64.NoPadding).Strict()
}

// Fragment writes the fight without its log, its bin or the shots that it awaits, for the fragment of
// a link. The version comes last: it shows a cut, and keeps a final dot from
// being dropped.
func (f *Fight) Fragment() string {
	header := *f.Header
	header.Awaited = nil
	light := Fight{Header: &header, Combatants: f.Roster(), Book: f.Book}
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = io.WriteString(w, light.compact()) // a Buffer does not fail
	_ = w.Close()
	return LinkKey + "=" + alphabet().EncodeToString(packed.Bytes()) + "&" + VersionKey + "=" + strconv.Itoa(Version)
}

var errDamagedLink = words.New("Ce lien de combat est coupé ou abîmé. Demandez un nouveau lien, ou le fichier.",
	"This fight link is cut short or damaged. Ask for it again, or for the file.")

// ReadFragment reads the fight in a link's fragment.
func (books Rulebooks) ReadFragment(fragment link.Form, random io.Reader) (*Fight, error) {
	version, _ := strconv.Atoi(fragment.Get(VersionKey)) // a cut one is 0
	if version > Version {
		return nil, errNewer
	}
	r, err := zlib.NewReader(base64.NewDecoder(alphabet(), strings.NewReader(fragment.Get(LinkKey))))
	if err != nil || version < 1 {
		return nil, errDamagedLink
	}
	text, err := io.ReadAll(io.LimitReader(r, maxUnpacked+1))
	if err != nil || len(text) > maxUnpacked {
		return nil, errDamagedLink
	}
	return books.ReadFile(string(text), random)
}
