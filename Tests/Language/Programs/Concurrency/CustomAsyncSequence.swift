// A type with an asynchronous iterator works with `for await` and the sequence's methods.
struct Pages: AsyncSequence {
    typealias Element = [Int]
    let count: Int
    struct AsyncIterator: AsyncIteratorProtocol {
        let count: Int
        var page = 0
        mutating func next() async -> [Int]? {
            guard page < count else { return nil }
            page += 1
            return [page * 10, page * 10 + 1]
        }
    }
    func makeAsyncIterator() -> AsyncIterator { AsyncIterator(count: count) }
}
for await page in Pages(count: 3) where page[0] != 20 { print(page) }
var iterator = Pages(count: 1).makeAsyncIterator()
print(await iterator.next() as Any, await iterator.next() as Any)
print(await Pages(count: 5).contains([30, 31]))
