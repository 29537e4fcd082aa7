// Package discordsim is Discord's REST API (v10) and gateway on loopback, for
// one bot. A real client library connects to [Sim.URL] with [Sim.Token], and
// people are played through [Client]:
//
//	player := sim.As(user, channel)
//	answer, err := player.Run(ctx, "/poll start topic:lunch")
//	answer, err = player.Tap(ctx, answer.Message.ID, "Vote")
//
// It is stricter than Discord: what Discord would ignore in silence, such as a
// misspelt field, is refused. Each refusal that is the bot's own fault is kept
// in [Sim.Violations].
//
// Every method is safe for concurrent use and returns snapshots. The bytes of
// images are shared between snapshots and must not be changed.
//
// Deadlines are judged on the injected clock, but no timer is ever set on it. So a test
// that counts the clock's timers counts only the bot's.
//
// Faults are injected one by one, by a [Hook] or a method such as
// [Sim.SilenceGateway], or drawn from a seed by a [Storm].
//
// Events have the fields that Discord documents, with their nulls, and one that it
// doesn't. Each session of a shard gets them all, so two bots on one token both answer.
//
// Rate limits apply only after [Sim.EnforceRates].
//
// Left out: embeds, Components V2, select menus, modals, messages written by people, and
// the events for a message that is created or edited.
// Everyone is in every server, but for [Sim.Leave].
package discordsim
