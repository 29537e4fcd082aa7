package discord_test

import (
	"testing"

	"go.uber.org/goleak"

	"github.com/quarto-bot/quartobot/bot/internal/bottest/leaks"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m, leaks.ClosingSessions()...) }
