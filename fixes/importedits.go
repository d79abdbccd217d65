package fixes

import (
	"go/ast"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
)

// settle adds the import edits to the fixes. Each added path has an offset of its own and the same bytes in
// every fix, so that drivers can merge them. If a deletion does not fit beside them, settle pins that import
// and returns false, and the fixes must be chosen again.
func (im *imports) settle(chosen []fix) bool {
	var paths []string
	deleter := map[*importSpec]*fix{}
	for i, fix := range chosen {
		for _, path := range fix.adds {
			if !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
		for _, spec := range fix.deletes {
			deleter[spec] = &chosen[i]
		}
	}
	slices.SortFunc(paths, compareImports)
	adds := im.additions(paths, deleter)
	deletions := map[*importSpec]edit{}
	for _, spec := range im.specs {
		if deleter[spec] != nil {
			e, ok := im.deletion(spec, deleter, adds)
			clashes := slices.ContainsFunc(slices.Collect(maps.Values(deletions)), func(o edit) bool { return o != e && o.overlaps(e) })
			if spec.pinned = !ok || im.needed[spec] || clashes; spec.pinned {
				return false
			}
			deletions[spec] = e
		}
	}
	for i := range chosen {
		fix := &chosen[i]
		for _, path := range fix.adds {
			fix.edits = append(fix.edits, adds[path])
		}
		for _, spec := range fix.deletes {
			if e := deletions[spec]; !slices.Contains(fix.edits, e) {
				fix.edits = append(fix.edits, e)
			}
		}
	}
	return true
}

func isStandard(importPath string) bool {
	root, _, _ := strings.Cut(importPath, "/")
	return !strings.Contains(root, ".")
}

// compareImports puts the standard library first.
func compareImports(a, b string) int {
	if isStandard(a) == isStandard(b) {
		return strings.Compare(a, b)
	} else if isStandard(a) {
		return -1
	}
	return 1
}

func (im *imports) spelling(importPath string) string {
	if name := im.added[importPath]; name != path.Base(importPath) {
		return name + " " + strconv.Quote(importPath)
	}
	return strconv.Quote(importPath)
}

// groups returns the runs of adjacent imports in a declaration, if each import has a line to itself.
func (im *imports) groups(decl *ast.GenDecl) (groups [][]*importSpec) {
	if !decl.Lparen.IsValid() {
		return nil
	}
	last := im.line(decl.Lparen)
	for _, spec := range im.specs {
		if spec.decl != decl {
			continue
		}
		line := im.line(spec.Pos())
		if line == last || line == im.line(decl.Rparen) || spec.path == "C" {
			return nil
		}
		if groups == nil || line > last+1 {
			groups = append(groups, nil)
		}
		groups[len(groups)-1], last = append(groups[len(groups)-1], spec), line
	}
	return groups
}

// additions returns the edit that adds each path.
func (im *imports) additions(paths []string, deleter map[*importSpec]*fix) map[string]edit {
	adds := map[string]edit{}
	for _, spec := range im.specs {
		if groups := im.groups(spec.decl); groups != nil {
			paths = im.addToBlock(adds, paths, groups, deleter)
			break
		}
	}
	if len(im.specs) == 1 && len(paths) == 1 && len(deleter) == 0 {
		if only := im.specs[0]; !only.decl.Lparen.IsValid() && only.path != "C" && only.Comment == nil {
			adds[paths[0]] = im.makeBlock(only, paths[0])
			return adds
		}
	}
	last, gap := im.syntax.Name.End(), "\n"
	if len(im.specs) > 0 {
		last, gap = im.specs[len(im.specs)-1].decl.End(), ""
	}
	end := im.lineEnd(im.offset(last))
	offsets := []int{end}
	if len(paths) > 1 {
		offsets = []int{im.beforeNewline(end), end, im.lineEnd(end)}
	}
	for i, path := range paths {
		text := "import " + im.spelling(path)
		switch at := offsets[min(i, len(offsets)-1)]; {
		case at < end:
			adds[path] = edit{start: at, end: at, text: gap + "\n" + text}
		case at == end:
			adds[path] = edit{start: at, end: at, text: gap + text + "\n"}
		default:
			adds[path] = edit{start: at, end: at, text: text + "\n\n"}
		}
	}
	return adds
}

// makeBlock turns a lone import into a block with one more.
func (im *imports) makeBlock(only *importSpec, path string) edit {
	gap := "\n\t"
	if isStandard(path) != isStandard(only.path) {
		gap = "\n\n\t"
	}
	before, after := "(\n\t", gap+im.spelling(path)+"\n)"
	if compareImports(path, only.path) < 0 {
		before, after = "(\n\t"+im.spelling(path)+gap, "\n)"
	}
	start, end := im.offset(only.Pos()), im.offset(only.End())
	return edit{start: start, end: end, text: before + string(im.src[start:end]) + after}
}

// addToBlock adds paths to a parenthesized declaration, and returns those for which it has no offset left.
func (im *imports) addToBlock(adds map[string]edit, paths []string, groups [][]*importSpec, deleter map[*importSpec]*fix) (rest []string) {
	type line struct{ path, text string }
	gaps := map[int][]line{}
	for _, path := range paths {
		group, apart := groupFor(path, groups, deleter)
		text := "\t" + im.spelling(path)
		at := im.lineEnd(im.offset(group[len(group)-1].End()))
		if apart {
			text = "\n" + text
		} else if i := slices.IndexFunc(group, func(spec *importSpec) bool {
			return spec.path > path || spec.path == path && spec.Name != nil && spec.Name.Name > im.added[path]
		}); i >= 0 {
			at = im.lineStart(im.offset(group[i].Pos()))
		}
		if len(gaps[at]) == 2 {
			rest = append(rest, path)
		} else {
			gaps[at] = append(gaps[at], line{path, text})
		}
	}
	for at, lines := range gaps {
		if len(lines) == 2 && !strings.HasPrefix(lines[1].text, "\n") && lines[0].path > lines[1].path {
			slices.Reverse(lines)
		}
		last := lines[len(lines)-1]
		adds[last.path] = edit{start: at, end: at, text: last.text + "\n"}
		if before := im.beforeNewline(at); len(lines) == 2 {
			adds[lines[0].path] = edit{start: before, end: before, text: "\n" + lines[0].text}
		}
	}
	return rest
}

// groupFor returns the group in which a path belongs, or after which it starts a group apart.
func groupFor(path string, groups [][]*importSpec, deleter map[*importSpec]*fix) (group []*importSpec, apart bool) {
	for _, group := range groups {
		if slices.ContainsFunc(group, func(spec *importSpec) bool { return isStandard(spec.path) == isStandard(path) }) {
			return group, false
		}
	}
	if isStandard(path) {
		return groups[0], false
	}
	group = groups[len(groups)-1]
	return group, slices.ContainsFunc(group, func(spec *importSpec) bool { return deleter[spec] == nil })
}

// deletion returns the edit that deletes an import, if the file stays gofmt-clean in any subset of the fixes.
func (im *imports) deletion(spec *importSpec, deleter map[*importSpec]*fix, adds map[string]edit) (e edit, ok bool) {
	lines := func(from, to ast.Node) edit {
		return edit{start: im.lineStart(im.offset(from.Pos())), end: im.lineEnd(im.offset(to.End()))}
	}
	groups := im.groups(spec.decl)
	group, whole := []*importSpec{spec}, lines(spec.decl, spec.decl)
	if i := slices.IndexFunc(groups, func(g []*importSpec) bool { return slices.Contains(g, spec) }); i >= 0 {
		group = groups[i]
		e, whole = lines(spec, spec), lines(group[0], group[len(group)-1])
	} else if e = whole; len(spec.decl.Specs) > 1 {
		return e, false
	}
	refilled := slices.ContainsFunc(deleter[spec].adds, func(path string) bool {
		return whole.start <= adds[path].start && adds[path].start <= whole.end
	})
	if !refilled && !slices.ContainsFunc(group, func(s *importSpec) bool { return deleter[s] == nil }) {
		if slices.ContainsFunc(group, func(s *importSpec) bool { return deleter[s] != deleter[spec] }) {
			return e, false
		}
		if e = whole; len(groups) == 1 {
			e = lines(spec.decl, spec.decl)
		}
		if before := im.lineStart(im.beforeNewline(e.start)); im.blankLine(before) && (im.blankLine(e.end) || len(groups) > 1) {
			e.start = before
		} else if len(groups) > 1 && im.blankLine(e.end) {
			e.end = im.lineEnd(e.end)
		}
		for _, add := range adds {
			if e.start <= add.start && add.start <= e.end {
				return e, false
			}
		}
	}
	for _, add := range adds {
		if e.overlaps(add) {
			return e, false
		}
	}
	return e, !im.commented(e.start, e.end) && !strings.Contains(string(im.src[e.start:e.end]), ";")
}
