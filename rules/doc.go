// Package rules is the root of the three games, one sub-package each, and of the
// dice and body that they share. They use the standard library alone, hold no
// display text, read no clock and roll no dice of their own.
package rules
