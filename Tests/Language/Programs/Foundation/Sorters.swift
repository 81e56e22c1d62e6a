// Sort descriptors order by optional and nested properties.
import Foundation

struct Task: Identifiable {
    let id: Int
    var due: Date?
    var title: String
}
let tasks = [
    Task(id: 1, due: .distantFuture, title: "bb"), Task(id: 2, title: "a"),
    Task(id: 3, due: .distantPast, title: "ccc"),
]
print(
    tasks.sorted(using: KeyPathComparator(\.due)).map(\.id),
    tasks.sorted(using: KeyPathComparator(\.title.count, order: .reverse)).map(\.id))
var order = [KeyPathComparator(\Task.title)]
order[0].order = .reverse
print(tasks.sorted(using: order).map(\.id), tasks.sorted(using: SortDescriptor(\.id, order: .reverse)).map(\.id))
print(
    tasks.sorted { ($0.due ?? .distantFuture) < ($1.due ?? .distantFuture) }.first!.id, tasks.compactMap(\.due).max()!)
