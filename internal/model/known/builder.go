package known

import "github.com/urllint/urllint/internal/model/shape"

// builderRows describe encodingrules.
func builderRows() []Row {
	chain := func(bytes string, traits shape.Trait) Entry {
		entry := yields(shape.Content{Bytes: shape.Alphanumeric.With(bytes), Traits: shape.TraitsOf(traits)})
		entry.Op, entry.From = Chain, Receiver
		return entry
	}
	query := chain("?&=", shape.AddsQuery|shape.WholeURL)
	return []Row{
		{BuilderPath, "New Mode.New", op(Same, 0).and(0, shape.Link)},
		{BuilderPath, "Mode.Escape", op(ModeEscape, 0).and(0, shape.Value)},
		{BuilderPath, "Mode.Append", op(ModeEscape, 1).into(Appended).and(1, shape.Value)},
		{BuilderPath, "Mode.Unescape", yields(decoded).and(0, shape.PathDecode)},
		{BuilderPath, "Builder.Segment", chain("/", shape.Escaped).and(0, shape.Value)},
		{BuilderPath, "Builder.Path", chain("/", shape.Escaped).and(0, shape.DecodedPath)},
		{BuilderPath, "Builder.Add Builder.Set Builder.AddInt Builder.AddList", query.and(Each, shape.Value)},
		{BuilderPath, "Builder.AddValues", query},
		{BuilderPath, "Builder.Fragment", chain("#", shape.AddsFragment|shape.WholeURL).and(0, shape.Value)},
		{BuilderPath, "Builder.User", op(Same, Receiver).and(Each, shape.Value)},
		{BuilderPath, "Builder.Del Builder.Sort Builder.MaxLen Builder.Clone Builder.String Builder.Build Builder.URL", op(Same, Receiver)},
		{BuilderPath, "Builder.Query Builder.CanonicalQuery", yields(wholeQuery)},
		{BuilderPath, "Builder.Get Builder.All", yields(decoded)},
		{BuilderPath + "/idn", "ToASCII ToUnicode", op(Same, 0)},
	}
}
