// SwiftUI first had a type for each style. These functions let code that names those types compile.

/// The older spelling of `.automatic`.
@MainActor public func DefaultButtonStyle() -> SystemButtonStyle { .automatic }

/// The older spelling of `.plain`.
@MainActor public func PlainButtonStyle() -> SystemButtonStyle { .plain }

/// The older spelling of `.borderless`.
@MainActor public func BorderlessButtonStyle() -> SystemButtonStyle { .borderless }

/// The older spelling of `.bordered`.
@MainActor public func BorderedButtonStyle() -> SystemButtonStyle { .bordered }

/// The older spelling of `.borderedProminent`.
@MainActor public func BorderedProminentButtonStyle() -> SystemButtonStyle { .borderedProminent }

/// The older spelling of `.automatic`.
@MainActor public func DefaultListStyle() -> ListStyle { .automatic }

/// The older spelling of `.plain`.
@MainActor public func PlainListStyle() -> ListStyle { .plain }

/// The older spelling of `.inset`.
@MainActor public func InsetListStyle() -> ListStyle { .inset }

/// The older spelling of `.grouped`.
@MainActor public func GroupedListStyle() -> ListStyle { .grouped }

/// The older spelling of `.insetGrouped`.
@MainActor public func InsetGroupedListStyle() -> ListStyle { .insetGrouped }

/// The older spelling of `.sidebar`.
@MainActor public func SidebarListStyle() -> ListStyle { .sidebar }

/// The older spelling of `.plain`.
@MainActor public func PlainTextFieldStyle() -> TextFieldStyle { .plain }

/// The older spelling of `.roundedBorder`.
@MainActor public func RoundedBorderTextFieldStyle() -> TextFieldStyle { .roundedBorder }

/// The older spelling of `.menu`.
@MainActor public func MenuPickerStyle() -> PickerStyle { .menu }

/// The older spelling of `.segmented`.
@MainActor public func SegmentedPickerStyle() -> PickerStyle { .segmented }

/// The older spelling of `.wheel`.
@MainActor public func WheelPickerStyle() -> PickerStyle { .wheel }

/// The older spelling of `.inline`.
@MainActor public func InlinePickerStyle() -> PickerStyle { .inline }

/// The older spelling of `.compact`.
@MainActor public func CompactDatePickerStyle() -> DatePickerStyle { .compact }

/// The older spelling of `.wheel`.
@MainActor public func WheelDatePickerStyle() -> DatePickerStyle { .wheel }

/// The older spelling of `.graphical`.
@MainActor public func GraphicalDatePickerStyle() -> DatePickerStyle { .graphical }

/// The older spelling of `.iconOnly`.
@MainActor public func IconOnlyLabelStyle() -> SystemLabelStyle { .iconOnly }

/// The older spelling of `.titleOnly`.
@MainActor public func TitleOnlyLabelStyle() -> SystemLabelStyle { .titleOnly }
/// The same as `.titleAndIcon`.
@MainActor public func TitleAndIconLabelStyle() -> SystemLabelStyle { .titleAndIcon }

/// The older spelling of `.stack`.
@MainActor public func StackNavigationViewStyle() -> NavigationViewStyle { .stack }

/// The older spelling of `.page`.
public func PageTabViewStyle(indexDisplayMode: TabViewStyle.IndexDisplayMode = .automatic) -> TabViewStyle {
    .page(indexDisplayMode: indexDisplayMode)
}

/// The older spelling of `.switch`, with a tint.
@MainActor public func SwitchToggleStyle(tint: Color? = nil) -> SystemToggleStyle {
    var style: SystemToggleStyle = .switch
    style.tint = tint
    return style
}

/// The older spelling of `.circular`, with a tint.
@MainActor public func CircularProgressViewStyle(tint: Color? = nil) -> SystemProgressViewStyle {
    var style: SystemProgressViewStyle = .circular
    style.tint = tint
    return style
}

/// The older spelling of `.linear`, with a tint.
@MainActor public func LinearProgressViewStyle(tint: Color? = nil) -> SystemProgressViewStyle {
    var style: SystemProgressViewStyle = .linear
    style.tint = tint
    return style
}
