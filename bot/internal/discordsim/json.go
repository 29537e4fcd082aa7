package discordsim

import (
	"bytes"
	"encoding/json"
)

// decode refuses unknown fields, which Discord would drop without a word.
func decode[T any](data []byte) (T, error) {
	var value T
	switch err := decodeStrictly(data, &value); {
	case err == nil:
		return value, nil
	case !json.Valid(data):
		return value, errInvalidJSON
	default:
		return value, invalid("%v", err)
	}
}

func decodeStrictly[T any](data []byte, value *T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(value); err != nil {
		return err
	} else if len(bytes.Trim(data[decoder.InputOffset():], " \t\r\n")) > 0 {
		return errInvalidJSON
	}
	return nil
}

// encode is only given wire types, which always marshal.
func encode[T any](value T) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// Discord sends many fields that the simulator has no value for. A null encodes
// as null, and an emptyList as [].
type (
	null      *struct{}
	emptyList [0]struct{}
)

// undocumented stands for the fields that Discord adds without notice, and that a
// client must ignore.
type undocumented struct {
	Undocumented struct {
		Nested [1]null `json:"id"`
	} `json:"undocumented"`
}

// optional tells an absent field, which an edit keeps, from a null one, which
// it clears.
type optional[T any] struct {
	present bool
	value   T
}

func (o *optional[T]) UnmarshalJSON(data []byte) error {
	o.present = true
	return decodeStrictly(data, &o.value)
}

// scalarText reads a JSON string or number as text. Null is empty.
func scalarText(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}

func isString(value json.RawMessage) bool { return bytes.HasPrefix(value, []byte(`"`)) }
