package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/jackc/pgx/v5"
)

// newDatabase returns the location of an empty database: a file under dir, or
// a database on the PostgreSQL server if there is one.
func newDatabase(ctx context.Context, postgres, dir string) (location string, drop func() error, err error) {
	if postgres == "" {
		// A migration leaves a copy beside the file.
		folder, err := os.MkdirTemp(dir, "data")
		return filepath.Join(folder, "quarto.db"), func() error { return os.RemoveAll(folder) }, err
	}
	address, err := url.Parse(postgres)
	if err != nil {
		return "", nil, errors.New("--postgres is not a URL: write postgres://user:password@host/database")
	}
	name := fmt.Sprint("quarto_load_", os.Getpid())
	address.Path = "/" + name
	drop = func() error {
		return execute(context.WithoutCancel(ctx), postgres, "DROP DATABASE "+name+" WITH (FORCE)")
	}
	return address.String(), drop, execute(ctx, postgres, "CREATE DATABASE "+name)
}

func execute(ctx context.Context, postgres, statement string) error {
	connection, err := pgx.Connect(ctx, postgres)
	if err != nil {
		return err
	}
	_, err = connection.Exec(ctx, statement)
	return errors.Join(err, connection.Close(ctx))
}
