package words

import (
	"math"
	"strconv"
	"strings"

	"github.com/mouche/mouche/rules/dice"
)

// Int writes a number with a true minus sign.
func Int(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return strconv.Itoa(n)
}

// Signed writes a bonus or a penalty.
func Signed(n int) string {
	if n > 0 {
		return "+" + Int(n)
	}
	return Int(n)
}

// Plus writes a term that follows another in a sum: " + 2" or " − 2".
func Plus(n int) string {
	if n < 0 {
		return " −" + NBSP + Int(-n)
	}
	return " +" + NBSP + Int(n)
}

// Span writes a range of faces.
func Span(low, high int) string {
	if low == high {
		return Int(low)
	}
	return Int(low) + "–" + Int(high)
}

// Point puts the language's decimal mark in a number.
func (l Lang) Point(number string) string {
	if l == FR {
		return strings.Replace(number, ".", ",", 1)
	}
	return number
}

// Hundredths writes a number that is not negative, given in hundredths.
func (l Lang) Hundredths(n int) string {
	text := strconv.Itoa(n / 100)
	if n%100 != 0 {
		text += l.Point("." + strings.TrimSuffix(strconv.Itoa(100 + n%100)[1:], "0"))
	}
	return text
}

// Metres writes a distance given in centimetres.
func (l Lang) Metres(cm int) string { return l.Hundredths(cm) + NBSP + "m" }

// About writes a length given in millimetres as one would say it: "35 cm", "1,2 m".
func (l Lang) About(mm float64) string {
	if cm := int(math.Round(mm / 10)); cm < 100 {
		return Int(max(cm, 1)) + NBSP + "cm"
	}
	return l.Metres(10 * int(math.Round(mm/100)))
}

// Percent writes a chance to one decimal, or to none when that is exact.
// Only certainty is written 100 % or 0 %.
func (l Lang) Percent(c dice.Chance) string {
	n, bound := c.Scaled(1000), ""
	switch {
	case n == 1000 && !c.Always():
		n, bound = 999, ">"+NBSP
	case n == 0 && !c.Never():
		n, bound = 1, "<"+NBSP
	}
	text := bound + strconv.Itoa(n/10)
	if n%10 != 0 || c.Cmp(dice.Of(n, 1000)) != 0 {
		text += l.Point("." + strconv.Itoa(n%10))
	}
	if l == FR {
		text += NBSP
	}
	return text + "%"
}

// WholePercent writes a chance without a decimal. Only certainty is
// written 100 % or 0 %.
func (l Lang) WholePercent(c dice.Chance) string {
	n, bound := c.Scaled(100), ""
	switch {
	case n == 100 && !c.Always():
		n, bound = 99, ">"
	case n == 0 && !c.Never():
		n, bound = 1, "<"
	}
	return l.T("{} %", "{}%", bound+strconv.Itoa(n))
}

// Count writes a number and a noun that agrees with it. French keeps the singular for 0.
func (l Lang) Count(n int, one, many Text) string {
	if n == 1 || n == 0 && l == FR {
		many = one
	}
	return Int(n) + NBSP + l.Say(many)
}

// Faces writes dice as they are read out.
func Faces(faces []int) string {
	text := make([]string, len(faces))
	for i, f := range faces {
		text[i] = strconv.Itoa(f)
	}
	return strings.Join(text, "-")
}
