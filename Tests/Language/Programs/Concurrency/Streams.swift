// A stream buffers what is yielded, and ends when it is finished or fails.
struct Dropped: Error {}
func countdown(from start: Int) -> AsyncStream<Int> {
    AsyncStream { continuation in
        for number in (1...start).reversed() { continuation.yield(number) }
        continuation.finish()
    }
}
for await number in countdown(from: 3) { print(number) }
for await text in countdown(from: 6).filter({ $0 % 2 == 0 }).map({ "#\($0)" }).prefix(2) { print(text) }
let (events, sink) = AsyncStream.makeStream(of: String.self)
let listener = Task { await events.reduce("", +) }
sink.yield("a")
await Task.yield()
sink.yield("b")
sink.finish()
print(await listener.value)
let failing = AsyncThrowingStream<Int, Error> { continuation in
    continuation.yield(1)
    continuation.finish(throwing: Dropped())
}
do {
    for try await number in failing { print(number) }
} catch {
    print(error)
}
