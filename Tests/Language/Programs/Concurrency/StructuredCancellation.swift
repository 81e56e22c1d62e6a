// Cancellation reaches handlers and children, and task-local values reach the tasks that inherit them.
enum Request {
    @TaskLocal static var id = 0
}
func nap(_ name: String) async -> String {
    do {
        try await Task.sleep(for: .seconds(30))
        return name + " woke"
    } catch {
        return name + " cancelled"
    }
}
let parent = Task {
    await withTaskCancellationHandler {
        async let first = nap("let")
        let second = await withTaskGroup(of: String.self) { group in
            group.addTask { await nap("group") }
            return await group.next() ?? ""
        }
        return await [first, second]
    } onCancel: {
        print("handler")
    }
}
try await Task.sleep(for: .milliseconds(50))
parent.cancel()
print(await parent.value)
let starter = Task { Task { Task.isCancelled } }
starter.cancel()
print(await starter.value.value)
func forget() async {
    async let unused: Void = print(await nap("unused"))
}
await forget()
print("after")
await Request.$id.withValue(7) {
    print(Request.id, await Task { Request.id }.value, await Task.detached { Request.id }.value)
}
print(Request.id)
await withDiscardingTaskGroup { group in group.addTask { print("discarded") } }
