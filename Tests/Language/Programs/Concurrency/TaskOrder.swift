// A task on the main actor starts only once its creator suspends.
@MainActor
final class Model {
    var log: [String] = []
    func load() -> Task<Int, Never> {
        log.append("before")
        let task = Task {
            log.append("inside")
            return log.count
        }
        log.append("after")
        return task
    }
}
@MainActor func run() async {
    let model = Model()
    let task = model.load()
    print(model.log)
    print(await task.value, model.log, await task.value)
    let detached = Task.detached { await MainActor.run { model.log.count * 2 } }
    print(await detached.value)
}
await run()
