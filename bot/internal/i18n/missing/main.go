// Command missing lists the texts that each language lacks, and those that English no longer has.
package main

import (
	"fmt"
	"os"

	"github.com/quarto-bot/quartobot/bot/internal/i18n"
)

func main() {
	complete := true
	for _, language := range i18n.All() {
		missing, obsolete := language.Differences()
		for _, id := range missing {
			fmt.Println(language.Code, "lacks", id)
		}
		for _, id := range obsolete {
			fmt.Println(language.Code, "no longer needs", id)
		}
		complete = complete && len(missing)+len(obsolete) == 0
	}
	if !complete {
		os.Exit(1)
	}
	fmt.Println("Nothing is missing.")
}
