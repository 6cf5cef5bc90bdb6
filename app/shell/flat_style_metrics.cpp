#include "app/shell/flat_style.h"
#include "app/widgets/icons.h"

#include <QMainWindow>
#include <QStyleOption>

namespace diorama {

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent: return 11;
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth: return 4;
    case PM_ToolBarIconSize:
    case PM_ButtonIconSize:
    case PM_SmallIconSize:
    case PM_TabCloseIndicatorWidth:
    case PM_TabCloseIndicatorHeight: return 16;
    case PM_MessageBoxIconSize: return 32;
    case PM_ToolBarItemSpacing: return 2;
    case PM_TabBarTabOverlap:
    case PM_TabBarBaseOverlap:
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
    case SH_ItemView_ActivateItemOnSingleClick:
    // Alt is a modifier for the tools, and must not leave the keyboard in the menu bar.
    case SH_MenuBar_AltKeyNavigation:
    case SH_Widget_Animation_Duration: return 0;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    switch (type) {
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox: return {size.width(), line + 9};
    case CT_PushButton: return {size.width() + 8, std::max(contents.height(), line) + 11};
    case CT_CheckBox:
    case CT_ItemViewItem: return size.expandedTo({0, line + 7});
    case CT_TabBarTab:
        // Docks show their tabs in their titles instead.
        return widget && qobject_cast<QMainWindow*>(widget->parentWidget()) ? QSize(0, 0)
                                                                            : QSize(size.width(), line + 13);
    case CT_ToolButton: return size + QSize(2, 2);
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool separator = item && item->menuItemType == QStyleOptionMenuItem::Separator;
        return {size.width() + 12, separator ? 7 : line + 8};
    }
    default: return size;
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);

    // A scroll bar with no arrow buttons.
    const bool across = bar->orientation == Qt::Horizontal;
    const int length = across ? bar->rect.width() : bar->rect.height();
    const double share = bar->pageStep / std::max(1.0, 0.0 + bar->maximum - bar->minimum + bar->pageStep);
    const int thumb = std::min(length, std::max(28, static_cast<int>(length * share)));
    const int start = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - thumb,
                                              bar->upsideDown);
    const auto span = [&](int from, int to) {
        return across ? QRect(from, 0, to - from, bar->rect.height())
                      : QRect(0, from, bar->rect.width(), to - from);
    };
    switch (part) {
    case SC_ScrollBarGroove: return span(0, length);
    case SC_ScrollBarSubPage: return span(0, start);
    case SC_ScrollBarSlider: return span(start, start + thumb);
    case SC_ScrollBarAddPage: return span(start + thumb, length);
    default: return {};
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    switch (icon) {
    case SP_LineEditClearButton: return themedIcon("close");
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical: return themedIcon("warning");
    case SP_MessageBoxInformation: return themedIcon("info");
    case SP_MessageBoxQuestion: return themedIcon("help");
    case SP_ToolBarHorizontalExtensionButton:
    case SP_ArrowForward: return themedIcon("chevron-right");
    case SP_ArrowBack: return themedIcon("chevron-left");
    case SP_FileDialogToParent: return themedIcon("chevron-up");
    case SP_FileDialogNewFolder: return themedIcon("add");
    case SP_DirIcon: return themedIcon("folder");
    case SP_FileIcon: return themedIcon("new");
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace diorama
