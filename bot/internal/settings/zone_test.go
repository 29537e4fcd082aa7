package settings

import (
	"testing"

	"github.com/quarto-bot/quartobot/store"
)

func TestEveryZoneLoadsAndIsFoundByItsName(t *testing.T) {
	for _, zone := range allZones() {
		found, _ := FindZone(zone)
		if loaded := (store.Settings{TimeZone: zone}).Zone().String(); loaded != zone || found != zone {
			t.Errorf("%s loads as %s, and is read as %q", zone, loaded, found)
		}
	}
}
