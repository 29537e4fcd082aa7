package store

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// plant gives every id of a person or a server in value a name of its own.
func plant(value reflect.Value, ids *[]string) {
	switch value.Kind() {
	case reflect.String:
		if value.Type() == reflect.TypeFor[UserID]() || value.Type() == reflect.TypeFor[ServerID]() {
			*ids = append(*ids, fmt.Sprint(value.Type().Name(), len(*ids)))
			value.SetString((*ids)[len(*ids)-1])
		}
	case reflect.Struct:
		for about, field := range value.Fields() {
			// A game where the bot is a guest is its players' own, and drops that server's id as it ends.
			if field.CanSet() && about.Name != "GuestIn" {
				plant(field, ids)
			}
		}
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		plant(value.Elem(), ids)
	case reflect.Map:
		key, element := reflect.New(value.Type().Key()).Elem(), reflect.New(value.Type().Elem()).Elem()
		plant(key, ids)
		plant(element, ids)
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		fallthrough
	case reflect.Array:
		for _, element := range value.Seq2() {
			plant(element, ids)
		}
	default:
	}
}

// findable asserts that each id that a record can hold leads an erasure to it.
func findable[R any](t *testing.T, k kind[R]) bucket {
	var record R
	var ids []string
	plant(reflect.ValueOf(&record).Elem(), &ids)
	for _, id := range ids {
		index := k.bucket.byServer()
		if strings.HasPrefix(id, "UserID") {
			index = k.bucket.byPerson()
		}
		if !slices.ContainsFunc(k.index(&record), entry{index, key(id, string(k.key(&record))), nil}.sameKey) {
			t.Errorf("erasing %s would miss a record of %s: see its people and server in format.go", id, k.bucket)
		}
	}
	return k.bucket
}

func TestNoKindOfRecordEscapesErasure(t *testing.T) {
	checked := []bucket{
		findable(t, games), findable(t, players), findable(t, servers), findable(t, preferences),
		findable(t, rivalries), findable(t, unreadables), findable(t, uptimes), findable(t, turns),
		findable(t, tournaments), findable(t, champions),
	}
	for _, k := range kinds {
		if !slices.Contains(checked, k.bucket) {
			t.Errorf("add %s to this test, and to docs/players/privacy.md", k.bucket)
		}
	}
}
