// Comparators sort by key paths, and index sets pick out rows.
import Foundation

struct Track {
    let title: String
    let plays: Int
}
var tracks = [Track(title: "c", plays: 5), Track(title: "a", plays: 9), Track(title: "b", plays: 5)]
print(tracks.sorted(using: KeyPathComparator(\.plays)).map(\.title))
tracks.sort(using: [KeyPathComparator(\.plays, order: .reverse), KeyPathComparator(\.title)])
print(tracks.map(\.title))
var selection: IndexSet = [2, 0]
print(Array(selection), selection.map { tracks[$0].title }, selection.first as Any, selection.contains(1))
selection.insert(integersIn: 4..<6)
selection.remove(0)
print(Array(selection), selection.count, Array(IndexSet(integer: 3)))
