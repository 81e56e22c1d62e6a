import StoryboxEvaluator

/// What the parts of the library that are written in Swift need of the scheduler.
enum SchedulingPrimitives: LibraryPart {
    static var declarations: [NativeDeclaration] { [waitingLine, turnstile, alarm] }

    static var globals: [NativeMember] {
        [
            NativeMember("func _elapsedTime() -> Duration") { call in call.scheduler.now.nativeValue },
            NativeMember("func _enqueue(_ work: () -> Void)") { call in
                try call.scheduler.requireRoom()
                call.scheduler.start(call.arguments[0])
                return .void
            },
        ]
    }

    private static var waitingLine: NativeDeclaration {
        NativeDeclaration("struct _WaitingLine") {
            [
                NativeMember("init()") { _ in WaitingLine().nativeValue },
                NativeMember("func wait(atMost limit: Duration? = nil)") { call in
                    try call.receiver(as: WaitingLine.self).wait(atMost: call.delay(0), on: call.scheduler)
                    return .void
                },
                NativeMember("func wakeAll()") { call in
                    try call.receiver(as: WaitingLine.self).wakeAll(on: call.scheduler)
                    return .void
                },
                NativeMember(
                    """
                    func waitUnlessCancelled(atMost limit: Duration? = nil) {
                        guard !Task.isCancelled else { return }
                        withTaskCancellationHandler(operation: { wait(atMost: limit) }, onCancel: { wakeAll() })
                    }
                    """),
            ]
        }
    }

    private static var turnstile: NativeDeclaration {
        NativeDeclaration("struct _Turnstile") {
            [
                NativeMember("init()") { _ in Turnstile().nativeValue },
                NativeMember("func pass<T>(_ work: () throws -> T) -> T") { call in
                    try call.receiver(as: Turnstile.self).pass(on: call.scheduler) { try call.callArgument(0) }
                },
            ]
        }
    }

    private static var alarm: NativeDeclaration {
        NativeDeclaration("struct _Alarm") {
            [
                NativeMember("init(after delay: Duration, _ work: () -> Void)") { call in
                    let scheduler = call.scheduler
                    let work = call.arguments[1]
                    try scheduler.requireRoom()
                    let alarm = try call.delay(0).flatMap { delay in
                        scheduler.setAlarm(after: delay) { [weak scheduler] in scheduler?.start(work) }
                    }
                    return .native(NativeValue(alarm ?? (), typeName: "_Alarm"))
                },
                NativeMember("func cancel()") { call in
                    if let alarm = call.receiver.payload(as: Alarm.self) { call.scheduler.cancel(alarm) }
                    return .void
                },
            ]
        }
    }
}

extension NativeCall {
    /// An argument that says how long to wait. A time that is not known never comes.
    fileprivate func delay(_ index: Int) throws -> Duration? {
        arguments[index].unwrapped?.unknown == nil ? try argument(index) : nil
    }
}
