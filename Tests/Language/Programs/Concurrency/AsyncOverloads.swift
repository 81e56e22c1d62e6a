// Of two functions that differ only in being `async`, an `await` means the one that is.
struct Loader {
    func load() -> String { "at once" }
    func load() async -> String { "awaited" }
    func start() -> (String, Task<String, Never>) { (load(), Task { await load() }) }
    func child() async -> String {
        async let text = load()
        return await text
    }
}
let (now, later) = Loader().start()
print(now, await later.value, await Loader().child())
