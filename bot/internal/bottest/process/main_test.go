package process_test

import (
	"testing"

	"github.com/quarto-bot/quartobot/bot/internal/bottest"
)

func TestMain(m *testing.M) { bottest.Main(m) }
