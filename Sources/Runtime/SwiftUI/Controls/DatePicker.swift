import FoundationEssentials
import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// The look of a date picker. `automatic` is `compact`.
public enum DatePickerStyle: Sendable {
    case automatic, compact, wheel, graphical
}

/// The parts of a date that a picker shows.
public struct DatePickerComponents: OptionSet, Sendable {
    /// One bit for each.
    public let rawValue: Int8

    /// Creates a set from its bits.
    public init(rawValue: Int8) { self.rawValue = rawValue }

    /// The time of day.
    public static let hourAndMinute: Self = Self(rawValue: 1)
    /// The day.
    public static let date: Self = Self(rawValue: 2)
}

/// A choice of a day, a time or both, in UTC. The keys that move a stepper change it by a day, or by a minute.
public struct DatePicker: View {
    /// A key may be held down for any number of steps.
    private static let steps = NumberRange(0, from: -1000, to: 1000, step: 1)

    private let selection: Binding<Date>
    private let bounds: ClosedRange<Date>?
    private let components: DatePickerComponents
    private let label: AnyView

    /// Creates a picker with any label.
    public init(
        selection: Binding<Date>, in bounds: ClosedRange<Date>? = nil,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date], @ViewBuilder label: () -> some View
    ) {
        self.selection = selection
        self.bounds = bounds
        components = displayedComponents
        self.label = AnyView(label())
    }

    /// Creates a picker with a localised title.
    public init(
        _ title: LocalizedStringKey, selection: Binding<Date>, in bounds: ClosedRange<Date>? = nil,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date]
    ) {
        self.init(selection: selection, in: bounds, displayedComponents: displayedComponents) { Text(title) }
    }

    /// Creates a picker with a plain title.
    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, selection: Binding<Date>, in bounds: ClosedRange<Date>? = nil,
        displayedComponents: DatePickerComponents = [.hourAndMinute, .date]
    ) {
        self.init(
            LocalizedStringKey(verbatim: title), selection: selection, in: bounds,
            displayedComponents: displayedComponents)
    }

    /// The date, in the date picker style of the environment.
    public var body: some View {
        Primitive { $0.nodes(of: body(in: $0.environment).named("DatePicker")) }
    }

    private var moment: Moment { Moment(selection.wrappedValue) ?? .sample }

    @ViewBuilder
    private func body(in environment: EnvironmentValues) -> some View {
        let locale = environment.localeIdentifier
        let time = pill(moment.written(in: locale, time: .short), movingBy: .minute)
        switch environment.controls.datePickerStyle {
        case .automatic, .compact:
            LabelledControl(label: label, isText: true) {
                HStack(spacing: 4) {
                    if components.contains(.date) { pill(moment.written(in: locale, date: .medium), movingBy: .day) }
                    if components.contains(.hourAndMinute) { time }
                }.layoutPriority(1)
            }
        case .wheel:
            adjustable(Primitive.node(wheels), by: components.contains(.date) ? .day : .minute)
        case .graphical:
            VStack(alignment: .trailing) {
                if components.contains(.date) { adjustable(MonthGrid(selection: moment, locale: locale), by: .day) }
                if components.contains(.hourAndMinute) { time }
            }
        }
    }

    private func pill(_ text: String, movingBy unit: Moment.Unit) -> some View {
        let pill = Text(verbatim: text).lineLimit(1).minimumScaleFactor(0.5).padding(
            EdgeInsets(horizontal: 11, vertical: 7))
        return adjustable(pill.background(Color(.tertiarySystemFill), in: .rect(cornerRadius: 8)), by: unit)
    }

    private func wheels(in context: BuildContext) -> ViewNode {
        var node = context.control(DatePickerView(), name: "Wheels")
        let mode = components == .date ? "date" : components == .hourAndMinute ? "time" : "dateAndTime"
        context.set("datePickerMode", to: .choice(mode), on: &node)
        context.set("date", to: .date(moment), on: &node)
        return node
    }

    private func adjustable(_ view: some View, by unit: Moment.Unit) -> some View {
        view.sizedBySystem().changingNodes { node, context in
            node.accessibility.isEnabled = context.environment.isEnabled
            context.register(&node, .stepper(Self.steps)) { input in
                guard case .change(.number(let count)) = input else { return }
                let date = moment.adding(Int(count.bounded), unit).date
                selection.wrappedValue = bounds.map { date.clamped(from: $0.lowerBound, to: $0.upperBound) } ?? date
            }
        }
    }
}

/// The days of one month, in weeks that start on Sunday.
private struct MonthGrid: View {
    let selection: Moment
    let locale: String

    var body: some View {
        let calendar = Moment.calendar
        let day = calendar.component(.day, from: selection.date)
        let first = selection.adding(1 - day, .day)
        let blanks = calendar.component(.weekday, from: first.date) - 1
        let dayCount = calendar.range(of: .day, in: .month, for: selection.date)?.count ?? 0
        VStack(alignment: .leading) {
            Text(verbatim: selection.written(in: locale, pattern: Moment.pattern(for: "yMMMM", in: locale))).font(
                .headline)
            LazyVGrid(columns: Array(repeating: GridItem(spacing: 0), count: 7), spacing: 0) {
                ForEach(0..<7) { weekday in
                    Text(
                        verbatim: first.adding(weekday - blanks, .day).written(in: locale, pattern: "EEE").uppercased()
                    )
                    .font(.footnote.weight(.semibold)).foregroundStyle(.secondary).lineLimit(1)
                }
                ForEach(1 - blanks..<dayCount + 1) { number in
                    Text(verbatim: number > 0 ? String(number) : "").font(.title3).foregroundStyle(
                        number == day ? .tint : .primary
                    )
                    .frame(width: 42, height: 42).background(.tint.opacity(number == day ? 0.12 : 0), in: .circle)
                }
            }
        }
    }
}

extension View {
    /// Sets the look of date pickers.
    public func datePickerStyle(_ style: DatePickerStyle) -> some View {
        changingSettings { $0.controls.datePickerStyle = style }
    }
}
