package discordsim

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"regexp"
)

var fileField = regexp.MustCompile(`^files\[(\d+)\]$`)

// readAll stops just past the size limit. It allocates once if expected is enough.
func readAll(from io.Reader, expected int64) ([]byte, error) {
	buffer := bytes.NewBuffer(make([]byte, 0, min(max(0, expected), maxRequestBytes)+bytes.MinRead))
	_, err := buffer.ReadFrom(io.LimitReader(from, maxRequestBytes+1))
	return buffer.Bytes(), err
}

// parseBody reads JSON, or a multipart form of payload_json and files.
func (r *call) parseBody(data []byte) error {
	if len(data) == 0 {
		return nil
	}
	if len(data) > maxRequestBytes {
		return errTooLarge
	}
	contentType := r.Header.Get("Content-Type")
	mediaType, parameters, _ := mime.ParseMediaType(contentType)
	switch mediaType {
	case "application/json":
		r.body = data
		return nil
	case "multipart/form-data":
		r.body = []byte("{}")
		return r.parseForm(multipart.NewReader(bytes.NewReader(data), parameters["boundary"]))
	}
	return invalid("Content-Type: %q is neither JSON nor a multipart form", contentType)
}

func (r *call) parseForm(form *multipart.Reader) error {
	for {
		part, err := form.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return invalid("multipart form: %v", err)
		}
		var expected int64
		if part.FileName() != "" && len(r.uploads) == 0 {
			expected = r.ContentLength
		}
		data, err := readAll(part, expected)
		if err != nil {
			return invalid("multipart form: %v", err)
		}
		switch file := fileField.FindStringSubmatch(part.FormName()); {
		case part.FormName() == "payload_json":
			r.body = data
		case file != nil && part.FileName() != "":
			r.uploads = append(r.uploads, upload{ID: ID(file[1]), Filename: part.FileName(), Data: data})
		default:
			return invalid("multipart form: %q is neither payload_json nor a named files[n]", part.FormName())
		}
	}
}

func decodeMessage(data []byte, uploads []upload) (messageBody, error) {
	body, err := decode[messageBody](data)
	body.uploads = uploads
	return body, err
}
