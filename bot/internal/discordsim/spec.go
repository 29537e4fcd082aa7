package discordsim

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

const specURL = "file:///openapi.json"

// SpecForTests is the value for [Options.SpecPath] in tests. It is empty unless
// QUARTO_TEST_DATA names a folder of test data.
func SpecForTests() string {
	if folder := os.Getenv("QUARTO_TEST_DATA"); folder != "" {
		return filepath.Join(folder, "discord", "openapi.json")
	}
	return ""
}

// spec is Discord's OpenAPI description. Compiling it is slow, so each route is
// compiled on first use and shared by all simulators of the process.
type spec struct {
	mu       sync.Mutex
	compiler *jsonschema.Compiler
	schemas  map[Route]*jsonschema.Schema
	// passed holds the key of each button that has matched the spec.
	passed sync.Map
}

var specs = struct {
	sync.Mutex
	byPath map[string]*spec
}{byPath: map[string]*spec{}}

func loadSpec(path string) (*spec, error) {
	specs.Lock()
	defer specs.Unlock()
	if loaded, found := specs.byPath[path]; found {
		return loaded, nil
	}
	data, err := os.ReadFile(filepath.Clean(path))
	if err != nil {
		return nil, fmt.Errorf("read Discord's spec: %w", err)
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("parse %s: %w", path, err)
	}
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft2020)
	if err := compiler.AddResource(specURL, document); err != nil {
		return nil, fmt.Errorf("load %s: %w", path, err)
	}
	specs.byPath[path] = &spec{compiler: compiler, schemas: map[Route]*jsonschema.Schema{}}
	return specs.byPath[path], nil
}

func (s *spec) check(route Route, body []byte) error {
	if len(body) == 0 || route == RouteUnknown {
		return nil
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return errInvalidJSON
	}
	schema, err := s.schema(route)
	if err != nil {
		return invalid("the spec takes no body here: %v", err)
	}
	fresh := s.dropPassedButtons(route, value)
	if err := schema.Validate(value); err != nil {
		return invalid("%v", err)
	}
	for _, key := range fresh {
		s.passed.Store(key, true)
	}
	return nil
}

func (s *spec) schema(route Route) (*jsonschema.Schema, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if schema, found := s.schemas[route]; found {
		return schema, nil
	}
	method, path := route.split()
	schema, err := s.compiler.Compile(fmt.Sprintf("%s#/paths/%s/%s/requestBody/content/application~1json/schema",
		specURL, url.PathEscape(strings.ReplaceAll(path, "/", "~1")), strings.ToLower(method)))
	if err != nil {
		return nil, err
	}
	s.schemas[route] = schema
	return schema, nil
}
