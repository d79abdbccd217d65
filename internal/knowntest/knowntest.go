// Package knowntest checks the table of package known against the packages that it describes.
package knowntest

import (
	"errors"
	"fmt"
	"go/types"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/urllint/urllint/internal/model/known"
)

// IsLibrary reports whether a row describes a package outside the standard library and encodingrules.
func IsLibrary(row known.Row) bool {
	root, _, _ := strings.Cut(row.Package, "/")
	return strings.Contains(root, ".") && !strings.HasPrefix(row.Package, known.BuilderPath)
}

// Load returns the packages with the given import paths.
func Load(t *testing.T, paths ...string) []*types.Package {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, paths...)
	if err != nil {
		t.Fatal(err)
	}
	var list []*types.Package
	for _, pkg := range loaded {
		if len(pkg.Errors) > 0 {
			t.Fatal(pkg.Errors)
		}
		list = append(list, pkg.Types)
	}
	return list
}

// Check returns an error unless each name of the row is in some version of its package, and fits every version that has it.
func Check(row known.Row, pkgs []*types.Package) error {
	versions := slices.DeleteFunc(slices.Clone(pkgs), func(pkg *types.Package) bool { return known.Unversioned(pkg.Path()) != row.Package })
	if len(versions) == 0 {
		return fmt.Errorf("%s: no such package", row.Package)
	}
	var errs []error
	for name := range strings.FieldsSeq(row.Names) {
		if name == "*" {
			continue
		}
		if err := checkName(name, &row.Entry, versions); err != nil {
			errs = append(errs, fmt.Errorf("%s.%s: %w", row.Package, name, err))
		}
	}
	return errors.Join(errs...)
}

func checkName(name string, entry *known.Entry, versions []*types.Package) error {
	result := errors.New("no such member")
	for _, pkg := range versions {
		obj, owner := Member(pkg, name)
		if obj == nil {
			continue
		}
		takes, gives := operands(obj)
		if len(takes) == 0 && len(entry.Args) > 0 && entry.Yields == nil {
			continue // the row has no effect on this version
		}
		if err := fits(entry, takes, gives); err != nil {
			return err
		}
		if !reflect.DeepEqual(known.LibraryOf(obj.Pkg()).Lookup(obj, owner), entry) {
			return errors.New("a lookup does not lead to this row")
		}
		result = nil
	}
	return result
}

// Member returns what a row's name stands for, or nil, and the type that it belongs to.
func Member(pkg *types.Package, name string) (obj types.Object, owner string) {
	owner, member, isMember := strings.Cut(name, ".")
	if !isMember {
		return pkg.Scope().Lookup(name), ""
	}
	if named := pkg.Scope().Lookup(owner); named != nil {
		obj, _, _ = types.LookupFieldOrMethod(named.Type(), true, pkg, member)
	}
	return obj, owner
}

// operands returns the types that a member takes and gives.
func operands(obj types.Object) (takes, gives []types.Type) {
	fn, ok := obj.(*types.Func)
	if !ok {
		return []types.Type{obj.Type()}, []types.Type{obj.Type()}
	}
	for v := range fn.Signature().Params().Variables() {
		takes = append(takes, v.Type())
	}
	for v := range fn.Signature().Results().Variables() {
		gives = append(gives, v.Type())
	}
	return takes, gives
}

func fits(entry *known.Entry, takes, gives []types.Type) error {
	for _, arg := range entry.Args {
		if !takesText(takes, arg.Index) {
			return fmt.Errorf("argument %d is no text", arg.Index)
		}
	}
	if entry.Maps != nil && entry.From != known.Receiver && !takesText(takes, entry.From) {
		return fmt.Errorf("it maps argument %d, which is no text", entry.From)
	}
	if entry.Op != 0 && entry.Op != known.Exit && entry.From >= len(takes) {
		return fmt.Errorf("it has no argument %d", entry.From)
	}
	if entry.Into != known.Returned && !takesText(takes, 0) {
		return errors.New("argument 0 can take no text")
	}
	if (entry.Yields != nil && entry.Op != known.Visit && entry.Into != known.Filled || entry.Maps != nil) && (len(gives) == 0 || !mayBeText(gives[0])) {
		return errors.New("it gives no text")
	}
	return nil
}

func takesText(takes []types.Type, index int) bool {
	if index == known.Each {
		return slices.ContainsFunc(takes, mayBeText)
	}
	return index >= 0 && index < len(takes) && mayBeText(takes[index])
}

// mayBeText is false for the types that a wrong index most often hits.
func mayBeText(t types.Type) bool {
	if basic, ok := t.Underlying().(*types.Basic); ok {
		return basic.Info()&types.IsString != 0
	}
	return t.String() != "error" && !known.Is(t, "context", "Context") && !known.Is(t, "net/http", "Request") && !known.Is(t, "net/http", "ResponseWriter")
}
