package store_test

import (
	"slices"
	"testing"
	"time"

	"github.com/quarto-bot/quartobot/store"
)

func TestAPlayerHasATaskUntilTheirAccuracyIsComplete(t *testing.T) {
	t.Parallel()
	db := open(t)
	tasksAfter := func(accuracy store.Accuracy) (tasks []store.Task) {
		check(t, db.Update(t.Context(), func(tx *store.Tx) error {
			player, err := tx.Player("club", "ada")
			if err != nil {
				return err
			}
			player.Accuracy = accuracy
			return tx.SavePlayer(player)
		}))
		db.view(func(tx *store.Tx) { tasks = slices.Collect(tx.Tasks(store.AccuracyTask, time.Time{})) })
		return tasks
	}

	tasks := tasksAfter(store.Accuracy{Due: start})
	if len(tasks) != 1 || tasks[0].Server != "club" || tasks[0].User() != "ada" || !tasks[0].Due.Equal(start) {
		t.Errorf("an incomplete accuracy has the tasks %+v", tasks)
	}
	if tasks := tasksAfter(store.Accuracy{Complete: true}); len(tasks) > 0 {
		t.Errorf("a complete accuracy has the tasks %+v", tasks)
	}
}
