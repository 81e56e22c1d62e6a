// A stream keeps what its policy says, and tells its producer why it has ended.
func filled(_ policy: AsyncStream<Int>.Continuation.BufferingPolicy) -> AsyncStream<Int> {
    AsyncStream(bufferingPolicy: policy) { continuation in
        for number in 1...5 { continuation.yield(number) }
        continuation.finish()
    }
}
print(await filled(.bufferingNewest(2)).reduce(into: []) { $0.append($1) })
print(await filled(.bufferingOldest(2)).reduce(into: []) { $0.append($1) })
print(await filled(.unbounded).dropFirst().prefix { $0 < 4 }.max() as Any)
print(
    await filled(.unbounded).drop { $0 < 3 }.first { $0 % 2 == 0 } as Any,
    await filled(.unbounded).allSatisfy { $0 > 0 })
for await number in filled(.bufferingOldest(2)).flatMap({ _ in filled(.bufferingNewest(1)) }) { print(number) }
let (stream, continuation) = AsyncStream<String?>.makeStream()
continuation.onTermination = { reason in print("ended", reason == .cancelled) }
let reader = Task { for await text in stream { print(text ?? "nothing") } }
continuation.yield(nil)
continuation.yield("text")
try await Task.sleep(for: .milliseconds(200))
reader.cancel()
await reader.value
var left = 2
let unfolded = AsyncStream<Int> { @MainActor in
    left -= 1
    return left >= 0 ? left : nil
}
for await number in unfolded { print(number) }
