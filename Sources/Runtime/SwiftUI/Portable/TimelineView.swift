/// When a timeline changes. A story shows the present moment, whenever it is built.
public struct TimelineSchedule: Sendable {
    /// At every frame.
    public static var animation: TimelineSchedule { TimelineSchedule() }
    /// At the start of each minute.
    public static var everyMinute: TimelineSchedule { TimelineSchedule() }

    /// At every frame, or less often.
    public static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> TimelineSchedule {
        TimelineSchedule()
    }

    /// At even intervals.
    public static func periodic(from start: Date, by interval: Double) -> TimelineSchedule { TimelineSchedule() }
}

/// A view of a moment.
public struct TimelineView: View {
    /// The moment.
    public struct Context {
        /// When the view was built.
        public let date: Date
    }

    private let content: AnyView

    /// Creates the view of the present moment.
    public init(_ schedule: TimelineSchedule, @ViewBuilder content: (Context) -> some View) {
        self.content = AnyView(content(Context(date: Date())))
    }

    /// The content.
    public var body: some View { content }
}
