import Storybox

// Each function passes its own arguments on, and so compiles only while that overload takes them.

@MainActor extension ObservableObject {
    private func useProperties() { _ = self.objectWillChange }
}

private typealias UsedObservableObjectPublisher = ObservableObjectPublisher

@MainActor extension Published {
    private func useProperties() { _ = (self.wrappedValue, self.projectedValue) }
    private static func useInit(wrappedValue: Value) { _ = Self(wrappedValue: wrappedValue) }
}

extension Published.Publisher {}

@MainActor extension Publisher where Self.Failure == Never {
    private func useAssign(published: inout Published<Self.Output>.Publisher) { self.assign(to: &published) }
    private func useSink2(receiveValue: @escaping @MainActor @Sendable (Self.Output) -> Void) {
        _ = self.sink(receiveValue: receiveValue)
    }
    private func useAssign2<Root>(path: ReferenceWritableKeyPath<Root, Self.Output>, object: Root) {
        _ = self.assign(to: path, on: object)
    }
}

@MainActor extension Publisher {
    private func useEraseToAnyPublisher() { _ = self.eraseToAnyPublisher() }
    private func useCompactMap<Other>(transform: @escaping @MainActor @Sendable (Self.Output) -> Other?) {
        _ = self.compactMap(transform)
    }
    private func useMap<Other>(transform: @escaping @MainActor @Sendable (Self.Output) -> Other) {
        _ = self.map(transform)
    }
    private func useFilter(isIncluded: @escaping @MainActor @Sendable (Self.Output) -> Bool) {
        _ = self.filter(isIncluded)
    }
    private func useDropFirst(count: Int) { _ = self.dropFirst(count) }
    private func useRemoveDuplicates() where Self.Output: Equatable { _ = self.removeDuplicates() }
    private func useScan<Result>(initial: Result, next: @escaping @MainActor @Sendable (Result, Self.Output) -> Result)
    { _ = self.scan(initial, next) }
    private func useReceive<Scheduler>(scheduler: Scheduler) { _ = self.receive(on: scheduler) }
    private func useReplaceError(output: Self.Output) { _ = self.replaceError(with: output) }
    private func useMerge(other: some Publisher<Self.Output, Self.Failure>) { _ = self.merge(with: other) }
    private typealias UsedOutput = Self.Output
    private typealias UsedFailure = Self.Failure
    private func useSink(
        receiveCompletion: @escaping @MainActor @Sendable (Subscribers.Completion<Self.Failure>) -> Void,
        receiveValue: @escaping @MainActor @Sendable (Self.Output) -> Void
    ) { _ = self.sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue) }
}

extension Subscribers {}

@MainActor extension Subscribers.Completion {
    private static func useConstants() { _ = (Self.finished, Self.failure) }
}

extension AnyPublisher {}

@MainActor extension Just {
    private func useProperties() { _ = self.output }
}

@MainActor extension AnyCancellable {
    private static func useInit(cancel: @escaping () -> Void) { _ = Self(cancel) }
    private func useCancel() { self.cancel() }
    private func useStore(set: inout Set<AnyCancellable>) { self.store(in: &set) }
    private func useStore2(array: inout [AnyCancellable]) { self.store(in: &array) }
}

@MainActor extension PassthroughSubject {
    private static func useInit() { _ = Self() }
    private func useSend(value: Output) { self.send(value) }
    private func useSend2() where Output == () { self.send() }
    private func useSend3(completion: Subscribers.Completion<Failure>) { self.send(completion: completion) }
}

@MainActor extension CurrentValueSubject {
    private func useProperties() { _ = self.value }
    private static func useInit(value: Output) { _ = Self(value) }
    private func useSend(value: Output) { self.send(value) }
    private func useSend2(completion: Subscribers.Completion<Failure>) { self.send(completion: completion) }
}
