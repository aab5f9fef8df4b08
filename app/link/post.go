package link

// Outline returns what a page must carry, hidden, for the server to tell
// what a posted form has changed. It leaves out the names in rows, which
// are long and always posted.
func (s Sheet) Outline() Form {
	outline := s.Form.Pick(s.declared...)
	for _, f := range s.declared {
		if f.Kind != Rows {
			continue
		}
		outline[f.Key] = nil
		for row := range min(len(s.Form[f.Key]), f.MostRows()) {
			line := s.Form.Line(f, row)
			for i, column := range f.Columns {
				if column.Kind == Name {
					line.Cells[i] = ""
				}
			}
			outline[f.Key] = append(outline[f.Key], line.Text())
		}
	}
	return outline
}

// Posted returns the sheet's form once the controls of a page have been
// posted over it. There, each cell of a row is a control of its own.
func (s Sheet) Posted(controls Form) Form {
	patch := Form{}
	for _, f := range s.declared {
		if texts, posted := controls[f.Key]; posted {
			patch[f.Key] = texts
		}
		if f.Kind == Rows {
			patch[f.Key] = s.postedRows(f, controls)
		}
	}
	return s.Form.Merge(patch)
}

func (s Sheet) postedRows(f *Field, controls Form) []string {
	var rows []string
	for row := range controls[f.Key] {
		line := f.Line("")
		for column := range f.Columns {
			if texts := controls[f.Cell(row, column).Name]; row < len(texts) {
				line.Cells[column] = withoutMarks(texts[row])
			}
		}
		line.Off = s.Form.Line(f, row).Off
		rows = append(rows, line.Text())
	}
	return rows
}
