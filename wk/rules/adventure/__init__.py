"""What an adventure adds: objectives, tracks, figures, markers, scores and endings."""
