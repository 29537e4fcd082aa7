package match

func (m *Match) checkAssist(seat Seat) error {
	switch {
	case m.Phase == Challenged:
		return ErrNotStarted
	case m.Level == Human || seat != Challenger:
		return ErrNoAssist
	}
	return nil
}

func (m *Match) hint(action Action) error {
	if err := m.checkAssist(action.Seat); err != nil {
		return err
	}
	if action.Seat != m.Mover {
		return ErrNotYourTurn
	}
	m.Assisted = true
	return nil
}
