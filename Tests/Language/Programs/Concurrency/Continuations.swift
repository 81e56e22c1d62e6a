// A continuation turns a callback into an await, whether it is resumed at once or later.
struct Refused: Error {}
func legacy(_ id: Int, completion: @escaping (Result<String, Error>) -> Void) {
    completion(id > 0 ? .success("item \(id)") : .failure(Refused()))
}
func modern(_ id: Int) async throws -> String {
    try await withCheckedThrowingContinuation { continuation in
        legacy(id) { continuation.resume(with: $0) }
    }
}
@MainActor
final class Dialog {
    private var pending: CheckedContinuation<Bool, Never>?
    func ask() async -> Bool {
        await withCheckedContinuation { continuation in
            pending = continuation
            Task { answer(true) }
            print("waiting")
        }
    }
    func answer(_ choice: Bool) {
        print("answering")
        pending?.resume(returning: choice)
    }
}
print(try await modern(1), (try? await modern(0)) ?? "refused")
print(await Dialog().ask())
