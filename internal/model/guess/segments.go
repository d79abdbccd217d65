package guess

import "strings"

// The things in a path that people name, by how freely they do.
var (
	freeThings  = class("branch label object emoji title search keyword artist album song track password")
	looseThings = class("tag ref revision queue file filename filepath subpath folder dir directory blob " +
		"role group policy rule alias email subject category dashboard playlist vhost exchange")
	// These are free text where a service keeps a collection of them, and elsewhere often a word such as "prod".
	listedThings = class("environment env file filename filepath")

	freeCollections = class("branches branch heads labels queues environments objects files contents search emoji")
	looseStores     = class("raw kv tree wiki")
	bucketWords     = class("bucket container")
	emojiWords      = class("emoji")
	plainSuffixes   = class("name title key path")
	genericNames    = class("name title key path value text term q")
	routineWords    = class("owner org organization repo repository enterprise account tenant commit")
)

// What names say about a value in a path.
var (
	// FreeSegment holds for branch, labelName and objectKey, in which '#', '?' or '%' really occurs.
	FreeSegment = define("free-segment-name", func(name string) bool { return isNameOf(freeThings, name) })
	// LooseSegment holds for tag, ref, fileName and emojiID, which can hold such bytes and seldom do.
	LooseSegment = define("loose-segment-name", func(name string) bool { return isNameOf(looseThings, name) || emojiWords.in(name) })
	// FreeMember holds for "labels/name" and "environments/env": a collection of freely named things, and a name for one of them.
	FreeMember = define("free-member", func(route string) bool {
		collection, name, _ := strings.Cut(route, "/")
		return freeCollections.ends(collection) &&
			(genericNames.has(name) || pathWords.ends(name) || isNameOf(listedThings, name))
	})
	// LooseSubject holds for "GetRole/name", "role/Name" and "blobURL/blb": the name of a function or struct says
	// what a value with a generic or shortened name stands for.
	LooseSubject = define("loose-subject", func(names string) bool {
		context, name, _ := strings.Cut(names, "/")
		for word, rest := cutWord(context); word != ""; word, rest = cutWord(rest) {
			if (freeThings.has(word) || looseThings.has(word) || looseStores.has(word)) && (plainSuffixes.has(name) || shortens(name, word)) {
				return true
			}
		}
		return false
	})
	// Bucket holds for bucketName and container, after which a path goes on with the key of an object.
	Bucket = define("bucket-name", func(name string) bool { return isNameOf(bucketWords, name) })
	// SlashIsData holds for label and queueName, which are one segment even with a '/' in them.
	SlashIsData = define("slash-is-data", func(name string) bool { return isNameOf(flatThings, name) })
	// Reference holds for documentURI and href, whose readers decode a file URL. Tools that take a "sourceURL" often do not.
	Reference = define("reference-name", class("uri href").ends)
	// Routine holds for owner, repo and slug, which services keep to letters and digits.
	Routine = define("routine-name", func(name string) bool { return isNameOf(routineWords, name) || plainNameWords.ends(name) })
	// Generic holds for name and key, which say nothing about the kind of thing that they stand for.
	Generic = define("generic-name", func(name string) bool { return len(name) <= len("id") || genericNames.has(name) })
)

var flatThings = class("label labels queue queues environment environments env emoji title search keyword artist album song track password")

// isNameOf reports whether a name stands for one of some things, as branch and branchName do, but not branchID.
func isNameOf(things *wordClass, name string) bool {
	before, last := cutLastWord(name)
	return things.ends(name) || plainSuffixes.has(last) && things.ends(before)
}

var withoutVowels = strings.NewReplacer("a", "", "e", "", "i", "", "o", "", "u", "")

// shortens reports whether a name is a word without its vowels, as blb and grp are.
func shortens(name, word string) bool {
	return len(name) > len("id") && name == withoutVowels.Replace(strings.ToLower(word))
}
