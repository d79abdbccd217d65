package analyzer

import (
	"cmp"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/urllint/urllint/fixes"
	"github.com/urllint/urllint/internal/model/guess"
	"github.com/urllint/urllint/internal/model/parts"
	"github.com/urllint/urllint/internal/model/shape"
)

// A sign is a reason to believe that a string of unknown content needs escaping in a path. The zero sign is none.
type sign struct {
	reason   string
	freeText bool        // it is enough to show that special bytes really occur
	escaped  *parts.Spot // the other place, which escapes
	same     bool        // that is the same value in the same route
}

// unescapedSegment reports a string of unknown content in a path, if there is a sign that it needs escaping.
func (c *checker) unescapedSegment(s *parts.Spot) *fault {
	if !s.Content.Is(shape.Unconstrained) || s.InTest || !s.HasSlash() && !isPathAfterHost(s) || guess.Route(s.Operand.Name) || c.hasDefinedType(s.Operand) {
		return nil
	}
	named, handled := signInName(s), c.signInCode(s)
	if named.reason == "" && handled.reason == "" {
		return nil
	}
	several, shown := hasOwnSlashes(s, handled)
	bytes := clash(s)
	if !several && s.Content.Bytes.Has('/') {
		bytes = "/" + bytes
	}
	f := valueFault(s, fixes.Escape, "is not escaped, so %s in it changes the path", listBytes(bytes)).
		because(both(named.reason, handled.reason)).keepingSlashes(several)
	f.slashesShown = shown
	if handled.escaped != nil {
		f.see(handled.escaped.Operand.Expr, "this segment is escaped")
	}
	harmful := !s.OnlyPercentPasses() || !several
	if harmful && (named.freeText || handled.freeText || named.reason != "" && handled.same) {
		f.as(Error)
	}
	return f
}

// isPathAfterHost reports whether a value whose name is a sign brings the whole path, as in "http://" + host + filePath.
func isPathAfterHost(s *parts.Spot) bool {
	return s.Part == parts.Host && s.Started() && (s.Next.First == 0 || s.Next.Question) && signInName(s).reason != ""
}

// both joins two reasons, of which one may be "".
func both(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + ", and " + b
}

// looksLikeRoute reports whether a value stands in a string such as "/users/" + name, whose destination is out of sight.
func looksLikeRoute(s *parts.Spot) bool {
	return s.Part == parts.Path && s.Depth == parts.InCollection && !s.IsEmbedded() && !s.Prefix.MayBeFolder && !s.AfterPrefix && s.Collection() != ""
}

// unescapedInRoute reports a raw segment of such a string, if an escaper in it or in the same route shows that it is a URL.
func (c *checker) unescapedInRoute(s *parts.Spot) *fault {
	inURL := *s
	inURL.KnownURL = true
	if !isRawInPath(&inURL) || clash(&inURL) == "" || !c.signInCode(s).same && c.segmentHabits().neighbours[s.Operand.Site] == nil {
		return nil
	}
	return c.unescapedSegment(&inURL)
}

// signInName returns what the names of a value, and that of its collection, say.
func signInName(s *parts.Spot) sign {
	names, collection := s.Names(), s.Collection()
	switch {
	case slices.ContainsFunc(names, guess.FreeSegment):
		return sign{reason: "its name suggests free text", freeText: true}
	case guess.FreeMember(collection + "/" + s.Operand.Name):
		return sign{reason: "names in " + strconv.Quote(collection) + " tend to be free text", freeText: true}
	case slices.ContainsFunc(names, guess.LooseSegment), s.Assumed && guess.FreeText(s.Operand.Name):
		return sign{reason: "its name suggests text that people choose"}
	case guess.Bucket(s.NameBefore()) && !guess.OneSegment(s.Operand.Name):
		return sign{reason: "it follows a bucket, as the key of an object does"}
	case guess.LooseSubject(s.Owner() + "/" + s.Operand.Name),
		guess.LooseSubject(strings.TrimSuffix(collection, "s") + "/" + s.Operand.Name),
		collection == "" && s.Next.First != '/' && !token.IsExported(s.Operand.Name) && guess.LooseSubject(s.Func().Name+"/"+s.Operand.Name):
		return sign{reason: "it seems to be a name that people choose"}
	}
	return sign{}
}

// signInCode returns what the package shows by its handling of this value, and of others like it.
func (c *checker) signInCode(s *parts.Spot) sign {
	habits, name := c.segmentHabits(), s.Operand.Name
	routine := isRoutine(name)
	switch sibling, like := habits.escapedSibling(s); {
	case sibling != nil && like.name != "":
		return sign{sibling.Func().Name + " escapes it", like.isClose() && !routine && (like.collection != "" || !guess.Generic(name)), sibling, like.collection != ""}
	case sibling != nil && like.collection != "" && !routine:
		return sign{reason: sibling.Func().Name + " escapes this segment", escaped: sibling}
	case sibling != nil && like.normalizer != nil:
		return sign{reason: sibling.Func().Name + " escapes what " + like.normalizer.Name + " returns", escaped: sibling}
	case s.Content.Is(shape.TakesRaw):
		return sign{reason: "it is given text with a space or a '%'"}
	case s.Content.Is(shape.Decoded) && !routine && !s.Content.Is(shape.Segments):
		return sign{reason: "it is decoded text, which can hold any byte"}
	case s.FillsAnyPlaceholder():
		return sign{reason: "it stands for any parameter of any route"}
	}
	if neighbour := habits.escapedNeighbour(s); neighbour != nil && !routine && !guess.Path(name) && s.Collection() != "" {
		return sign{reason: cmp.Or(neighbour.RawName(), "the segment") + " beside it is escaped", escaped: neighbour}
	}
	return sign{}
}

// isRoutine reports whether a name is that of an id, an owner or the like, which needs more than a faint sign.
func isRoutine(name string) bool { return guess.Identifier(name) || guess.Routine(name) }

// hasOwnSlashes reports whether a value is taken for several segments, and whether the code shows the answer.
// Keeping a slash is the cautious choice: an escaped one is what servers most often refuse.
func hasOwnSlashes(s *parts.Spot, handled sign) (several, shown bool) {
	sibling, unnamed := handled.escaped, signInName(s).reason == ""
	shown = handled.same && sibling.Value.Escaper() != nil
	switch {
	case shown && sibling.Content.Bytes.Has('/'):
		return true, true
	case s.Assumed || slices.ContainsFunc(s.Names(), guess.SlashIsData) || guess.SlashIsData(s.Collection()):
		return false, shown
	case sibling != nil && (handled.same || unnamed) && !guess.ManySegments(s.Operand.Name):
		return false, shown && unnamed // the sibling may be wrong about the slashes of an object's name
	}
	return true, false
}

// partlyEscapedSegment reports a home-made escape, such as that of "/" alone, which lets other syntax through.
func partlyEscapedSegment(s *parts.Spot) *fault {
	escaper, bytes := s.Value.Escaper(), clash(s)
	if s.Part != parts.Path || s.AfterPrefix || s.InTest || s.Patched || s.Scheme.UndecodedPath || escaper == nil || bytes == "" ||
		!s.Content.Is(shape.Unconstrained) || s.Content.Is(shape.WholeURL|shape.WholeQuery, shape.PassedEscaped) || escaper.Transform.Keeps.Has('/') {
		return nil
	}
	return valueFault(s, fixes.Reescape, "is escaped only in part, so %s in it changes the path", listBytes(bytes)).advise("use url.PathEscape")
}

// splitSegment reports a value that is one segment, and goes into URL.Path, where nothing can keep its '/' from being a separator.
func splitSegment(s *parts.Spot) *fault {
	if !s.Content.Is(shape.Unconstrained) || s.Content.Is(shape.PresumedFit, shape.Escaped|shape.PassedEscaped) || !s.Content.Bytes.Has('/') ||
		!s.HasSlash() || s.InTest || s.Use.Scheme == "file" || setsRawPath(s.Use) {
		return nil
	}
	var reason string
	switch named := signInName(s); {
	case s.JoinsSegments():
		reason = "each element is joined as one segment"
	case named.freeText && (guess.SlashIsData(s.Operand.Name) || guess.SlashIsData(s.Collection())):
		reason = named.reason
	default:
		return nil
	}
	return valueFault(s, fixes.None, "goes into a decoded path, so a '/' in it splits the segment").because(reason).advise("escape it, and parse the URL")
}
