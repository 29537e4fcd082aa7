package view

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/quarto-bot/quartobot/bot/internal/button"
	"github.com/quarto-bot/quartobot/bot/internal/discord"
	"github.com/quarto-bot/quartobot/bot/internal/games"
	"github.com/quarto-bot/quartobot/bot/internal/i18n"
	"github.com/quarto-bot/quartobot/bot/internal/standings"
	"github.com/quarto-bot/quartobot/engine/match"
	"github.com/quarto-bot/quartobot/render"
	"github.com/quarto-bot/quartobot/store"
)

// Stats is a player's card, as asker sees it.
func (v View) Stats(stats standings.Stats, asker games.Person) discord.Message {
	player := stats.Player
	history := discordgo.Button{CustomID: button.ID(button.History{User: player.User}), Label: v.Text("button.history")}
	return discord.Message{
		Content: v.statsCard(stats, v.name(player.Name), v.name(asker.Name), discord.Escape(stats.Rival)),
		Plain:   v.statsCard(stats, userMention(player.User), userMention(asker.User), discord.Escape(stats.Rival)),
		Image:   v.ratingPlot(player.Curve),
		Rows:    [][]discordgo.Button{{history, v.gamesButton()}},
	}
}

func (v View) statsCard(stats standings.Stats, name, askerName, rival string) string {
	player := stats.Player
	content := append([]string{"## 📊 " + name}, v.ratedStats(stats)...)
	content = append(content, v.trophies("stats.trophies", stats.Trophies), v.trophies("stats.season_trophies", stats.SeasonTrophies))
	// Streaks carry on from one season to the next.
	if player.Rated.Games() > 0 || player.BestStreak > 0 {
		content = append(content, v.Fill("stats.streak", i18n.Args{Count: player.Streak, Total: player.BestStreak}))
	}
	if stats.Versus.Games() > 0 {
		content = append(content, v.Fill("stats.versus", i18n.Args{Player: askerName, Other: cmp.Or(rival, name), Word: v.tally(stats.Versus)}))
	}
	if player.StealsMade+player.StealsSuffered > 0 {
		content = append(content, v.Fill("stats.steals", i18n.Args{Count: player.StealsMade, Total: player.StealsSuffered}))
	}
	content = append(content, v.levelStats(player)...)
	if puzzles := player.Puzzles; puzzles.Rated.Games() > 0 {
		content = append(content, v.Fill("stats.puzzles", i18n.Args{Word: ratingAt(puzzles.Rating, stats.At), Count: puzzles.StreakAt(stats.At), Total: puzzles.BestStreak}))
	}
	return lines(append(content, v.accuracy(player.Accuracy), small(v.Text("stats.legend")))...)
}

// trophies reads "🥇×2 🥉", and is empty if there is none.
func (v View) trophies(text string, counts [3]int) string {
	var won []string
	for index, count := range counts {
		if count == 1 {
			won = append(won, medals[index])
		} else if count > 1 {
			won = append(won, fmt.Sprint(medals[index], "×", count))
		}
	}
	if len(won) == 0 {
		return ""
	}
	return v.Fill(text, i18n.Args{Word: strings.Join(won, " ")})
}

func (v View) ratedStats(stats standings.Stats) []string {
	player := stats.Player
	if player.Rated.Games() == 0 && len(player.Past) > 0 {
		return []string{v.Text("stats.unrated_season")}
	} else if player.Rated.Games() == 0 {
		return []string{v.Text("stats.unrated")}
	}
	rating := v.Fill("stats.rating", i18n.Args{Word: ratingAt(player.Rating, stats.At)})
	if stats.Rank > 0 {
		rating += " · " + v.Fill("stats.rank", i18n.Args{Count: stats.Rank})
	}
	if !player.Standing(player.Season).Established(stats.At) {
		rating += " · " + v.Text("stats.not_established")
	}
	return []string{rating, v.Fill("stats.record", i18n.Args{Word: v.tally(player.Rated)})}
}

func (v View) levelStats(player *store.Player) []string {
	var rows []string
	for _, level := range match.Levels() {
		alone, assisted := player.Computer[level], player.Assisted[level]
		var tallies []string
		if alone.Games() > 0 {
			tallies = append(tallies, v.tally(alone))
		}
		if assisted.Games() > 0 {
			tallies = append(tallies, v.Fill("stats.assisted", i18n.Args{Word: v.tally(assisted)}))
		}
		if len(tallies) > 0 {
			rows = append(rows, v.Fill("stats.level", i18n.Args{Level: v.Text(LevelText(level)), Word: strings.Join(tallies, " · ")}))
		}
	}
	return rows
}

// accuracy is empty until a game has been graded.
func (v View) accuracy(accuracy store.Accuracy) string {
	var sum store.Grade
	for _, grade := range accuracy.Games {
		sum.Turns, sum.Kept, sum.Wins, sum.Found = sum.Turns+grade.Turns, sum.Kept+grade.Kept, sum.Wins+grade.Wins, sum.Found+grade.Found
	}
	rate := func(id string, count, total int) string {
		if total == 0 {
			return ""
		}
		// Rounding down keeps 100% for those who missed nothing.
		return v.Fill(id, i18n.Args{Word: fmt.Sprint(100 * count / total), Count: count, Total: total})
	}
	if sum.Turns == 0 {
		return ""
	}
	span := v.Fill("stats.last_games", i18n.Args{Count: len(accuracy.Games)})
	return lines(span, rate("stats.kept", sum.Kept, sum.Turns), rate("stats.found", sum.Found, sum.Wins))
}

func (v View) ratingPlot(curve []store.RatingPoint) *discord.Image {
	if len(curve) == 0 {
		return nil
	}
	var points []render.RatingPoint
	for _, point := range curve {
		points = append(points, render.RatingPoint{At: time.Unix(point.At, 0), Rating: point.Rating})
	}
	alt := v.Fill("stats.plot", i18n.Args{Count: curve[0].Rating, Total: curve[len(curve)-1].Rating})
	return &discord.Image{Name: "rating.png", Alt: alt, Data: render.RatingPlot(points)}
}
