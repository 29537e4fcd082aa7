package discordsim

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
)

const (
	maxAttachments = 10
	maxAltText     = 1024
	maxFileBytes   = 10 << 20
)

// Attachment is a file of a message.
type Attachment struct {
	ID       ID
	Filename string
	AltText  string
	Data     []byte
}

// Attachment finds a file by its name.
func (m Message) Attachment(name string) (Attachment, bool) {
	for _, attachment := range m.Attachments {
		if attachment.Filename == name {
			return attachment, true
		}
	}
	return Attachment{}, false
}

// upload is the multipart field files[n], whose id is n until it is attached.
type upload Attachment

type wireAttachment struct {
	ID          attachmentID `json:"id"`
	Filename    string       `json:"filename"`
	Description *string      `json:"description,omitempty"`
	Size        int          `json:"size"`

	// Clients may send back the whole object; Discord ignores the rest of it.
	URL         string `json:"url,omitempty"`
	ProxyURL    string `json:"proxy_url,omitempty"`
	ContentType string `json:"content_type,omitempty"`
	Width       int    `json:"width,omitempty"`
	Height      int    `json:"height,omitempty"`
	Ephemeral   bool   `json:"ephemeral,omitempty"`
}

// attachmentID arrives as a string or a number.
type attachmentID ID

func (id *attachmentID) UnmarshalJSON(data []byte) error {
	var number json.Number
	err := json.Unmarshal(data, &number)
	*id = attachmentID(number)
	return err
}

func (a Attachment) wire() wireAttachment {
	address := "https://cdn.invalid/attachments/" + string(a.ID) + "/" + a.Filename
	return wireAttachment{
		ID: attachmentID(a.ID), Filename: a.Filename, Description: &a.AltText, Size: len(a.Data),
		URL: address, ProxyURL: address, ContentType: http.DetectContentType(a.Data),
	}
}

// attach applies the attachment rule: uploads are added to the files already
// there, unless a list is given, which is then the complete final one.
func (s *Sim) attach(existing []Attachment, list optional[[]wireAttachment], uploads []upload) ([]Attachment, error) {
	available := slices.Clone(existing)
	for _, file := range uploads {
		if len(file.Data) > maxFileBytes {
			return nil, errTooLarge
		}
		listed := func(entry wireAttachment) bool { return ID(entry.ID) == file.ID }
		if list.present && !slices.ContainsFunc(list.value, listed) {
			return nil, invalid("attachments: files[%s] is uploaded but not listed", file.ID)
		}
		available = append(available, Attachment(file))
	}
	final := available
	if list.present {
		var err error
		if final, err = pickAttachments(available, list.value); err != nil {
			return nil, err
		}
	}
	for i, attachment := range final {
		if !slices.ContainsFunc(existing, func(old Attachment) bool { return old.ID == attachment.ID }) {
			final[i].ID = s.newID()
		}
	}
	return final, checkCount("attachments", len(final), 0, maxAttachments)
}

func pickAttachments(available []Attachment, list []wireAttachment) ([]Attachment, error) {
	var picked []Attachment
	for _, entry := range list {
		i := slices.IndexFunc(available, func(a Attachment) bool { return a.ID == ID(entry.ID) })
		if i < 0 {
			return nil, invalid("attachments: id %q is neither on the message nor uploaded", entry.ID)
		}
		attachment := available[i]
		available = slices.Delete(available, i, i+1)
		attachment.Filename = cmp.Or(entry.Filename, attachment.Filename)
		if entry.Description != nil {
			attachment.AltText = *entry.Description
		}
		if err := checkLength("attachment description", attachment.AltText, 0, maxAltText); err != nil {
			return nil, err
		}
		picked = append(picked, attachment)
	}
	return picked, nil
}
