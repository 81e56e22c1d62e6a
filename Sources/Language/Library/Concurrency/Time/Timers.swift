import StoryboxEvaluator

/// `Timer`, and the one run loop.
enum Timers: LibraryPart {
    static var globals: [NativeMember] {
        [
            NativeMember(
                """
                class Timer {
                    let timeInterval: Double
                    let _repeats: Bool
                    var _block: ((Timer) -> Void)?
                    var _alarm: _Alarm?
                    var _due: DispatchTime
                    var tolerance = 0.0

                    init(timeInterval: Double, repeats: Bool, block: (Timer) -> Void) {
                        self.timeInterval = max(timeInterval, 0.0001)
                        _repeats = repeats
                        _block = block
                        _due = DispatchTime.now() + self.timeInterval
                    }

                    convenience init(fire date: Date, interval: Double, repeats: Bool, block: (Timer) -> Void) {
                        self.init(timeInterval: interval, repeats: repeats, block: block)
                        fireDate = date
                    }

                    static func scheduledTimer(withTimeInterval interval: Double, repeats: Bool, block: (Timer) -> Void) -> Timer {
                        let timer = Timer(timeInterval: interval, repeats: repeats, block: block)
                        timer._schedule()
                        return timer
                    }

                    static func scheduledTimer(
                        timeInterval: Double, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
                    ) -> Timer {
                        scheduledTimer(withTimeInterval: timeInterval, repeats: repeats) { _send(selector.description, to: target, $0) }
                    }

                    var isValid: Bool { _block != nil }

                    var fireDate: Date {
                        get { Date(timeIntervalSinceNow: _due._timeLeft / Duration.seconds(1)) }
                        set {
                            _due = DispatchTime.now() + newValue.timeIntervalSinceNow
                            if _alarm != nil { _schedule() }
                        }
                    }

                    func fire() {
                        _block?(self)
                        if !_repeats { invalidate() }
                    }

                    func invalidate() {
                        _alarm?.cancel()
                        _alarm = nil
                        _block = nil
                    }

                    func _schedule() {
                        guard isValid else { return }
                        _alarm?.cancel()
                        _alarm = _Alarm(after: _due._timeLeft) {
                            self._due = DispatchTime.now() + self.timeInterval
                            self.fire()
                            self._schedule()
                        }
                    }
                }

                class RunLoop {
                    enum Mode { case `default`, common, tracking }

                    static let main = RunLoop()
                    static var current: RunLoop { main }

                    func add(_ timer: Timer, forMode mode: Mode) { timer._schedule() }
                    func perform(inModes: [Mode] = [], block: () -> Void) { _enqueue(block) }
                    func perform(_ block: () -> Void) { _enqueue(block) }
                    func run() { _WaitingLine().wait() }
                    func run(until date: Date) { Thread.sleep(forTimeInterval: date.timeIntervalSinceNow) }
                }
                """)
        ]
    }
}
