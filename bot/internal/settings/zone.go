package settings

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/quarto-bot/quartobot/bot/internal/words"
)

// commonZones are offered before anything is typed, from west to east after UTC.
var commonZones = strings.Fields(`UTC America/Los_Angeles America/Denver America/Mexico_City America/Chicago America/New_York
	America/Toronto America/Sao_Paulo Europe/London Europe/Paris Europe/Berlin Africa/Lagos Africa/Johannesburg Europe/Athens
	Europe/Moscow Asia/Dubai Asia/Kolkata Asia/Jakarta Asia/Shanghai Asia/Tokyo Australia/Sydney Pacific/Auckland`)

// allZones starts with the common ones, so that they are suggested first.
var allZones = sync.OnceValue(func() []string {
	zones := slices.Clone(commonZones)
	for _, region := range slices.Sorted(maps.Keys(zoneCities)) {
		for city := range strings.FieldsSeq(zoneCities[region]) {
			if zone := region + "/" + city; !slices.Contains(commonZones, zone) {
				zones = append(zones, zone)
			}
		}
	}
	return zones
})

// SuggestZones returns at most limit time zones whose names fit what is being typed.
func SuggestZones(typed string, limit int) (zones []string) {
	if strings.TrimSpace(typed) == "" {
		return commonZones[:min(limit, len(commonZones))]
	}
	for _, zone := range allZones() {
		if len(zones) < limit && words.Suggests(zone, typed) {
			zones = append(zones, zone)
		}
	}
	return zones
}

// FindZone reads a zone's whole name, or its city. A part of a name is not enough,
// or "IST" would be taken for Istanbul.
func FindZone(typed string) (zone string, found bool) {
	names := func(name string) bool { return words.Suggests(name, typed) && words.Suggests(typed, name) }
	for _, zone := range allZones() {
		if names(zone) || names(path.Base(zone)) {
			return zone, true
		}
	}
	return "", false
}
